package judge.contest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.contest.rules.Contest;
import judge.contest.rules.ContestFormat;
import judge.contest.rules.Rivals;
import judge.contest.rules.Scoring;
import judge.contest.store.ContestSetups;
import judge.contest.store.Contests;
import judge.engine.files.Archive;
import judge.engine.files.HandedFile;
import judge.engine.files.Json;
import judge.engine.files.JsonText;
import judge.engine.files.TextFiles;
import judge.engine.files.Zip;
import judge.engine.judging.Judge;
import judge.engine.model.Declined;
import judge.engine.model.JudgeFault;
import judge.engine.model.LanguageId;
import judge.engine.model.Notation;
import judge.engine.model.Points;
import judge.engine.model.Refusal;
import judge.engine.model.Verdict;
import judge.engine.model.text.Times;
import judge.engine.model.text.TypedText;
import judge.engine.problem.CaseFiles;
import judge.engine.problem.Catalog;
import judge.engine.problem.GroupKeys;
import judge.engine.problem.ImportConsents;
import judge.engine.problem.Problem;
import judge.engine.problem.ProblemFile;
import judge.engine.problem.Solutions;
import judge.engine.sandbox.Folders;
import judge.platform.store.Account;
import judge.platform.store.Bundles;
import judge.platform.store.Store;

/** A finished contest as one zip, for another judge: its terms, its teams' results and its problems, but no code or logins. */
public record ContestFile(Store store) {
    public static final String NAME = "contest.zip";
    public static final int LARGEST = 256 << 20;
    private static final int FORMAT_VERSION = 2;
    private static final String INDEX = "contest.json";
    private static final String PROBLEMS = "problems/";
    private static final String STATEMENT = "statement.md";

    record Index(
            int formatVersion,
            String name,
            Scoring scoring,
            long startedAt,
            long freezeMillis,
            int penaltyMinutes,
            List<Listed> problems,
            @JsonUnwrapped Rivals teams) {}

    /** The first is problem A. */
    record Listed(String slug, Points points) {}

    public byte[] export(Contest contest, long now) {
        String host = Long.toString(Account.HOST.id());
        Rivals teams =
                SitAgain.teamsOf(store, contest, now, team -> team.id().equals(host) ? "Solo player" : team.name());
        List<Contests.Task> tasks = new Contests(store).tasks(contest.id());
        ContestFormat format = contest.format();
        Map<String, byte[]> files = new TreeMap<>();
        List<Listed> listed = tasks.stream()
                .map(task -> new Listed(task.slug(), task.points()))
                .toList();
        Index index = new Index(
                FORMAT_VERSION,
                contest.name(),
                format.scoring(),
                requireNonNull(contest.startsAt()),
                format.freezeMillis(),
                format.penaltyMinutes(),
                listed,
                teams);
        files.put(INDEX, JsonText.of(index).getBytes(UTF_8));
        for (Contests.Task task : tasks) {
            store.bundles()
                    .files(task.bundle())
                    .forEach((path, content) -> files.put(PROBLEMS + task.slug() + "/" + path, content));
        }
        return Zip.of(files, Set.of());
    }

    /** The problems are unpacked in {@code scratch}, which is then removed. Nothing of them is run. {@code own} has this judge's problems. */
    public Contest take(Path file, String name, Path scratch, Catalog own, ImportConsents consents, long now) {
        try (Archive archive = Archive.open(file, name)) {
            HandedFile found = archive.files().stream()
                    .filter(one -> one.name().equals(INDEX))
                    .min(Comparator.comparingInt(one -> one.path().length()))
                    .orElseThrow(() -> new Refusal(
                            name + " has no " + INDEX + ". Choose the " + NAME + " that a judge exported."));
            Json index = Json.parse(TextFiles.decode(bytes(found, LARGEST / 8, name)), name + ": " + INDEX)
                    .ofFormat(FORMAT_VERSION);
            Scoring scoring = Scoring.named(index.get("scoring").text());
            long duration = index.get("durationMillis").integer(1, Times.LONGEST_CONTEST);
            ContestFormat format = new ContestFormat(
                    scoring, duration, index.get("freezeMillis").integer(0, duration), (int)
                            index.get("penaltyMinutes").integer(0, 1000));
            String title = TypedText.name(index.get("name").text(), "The contest's name");
            // The other machine's clock may be ahead, or its sitter may have finished early.
            long startedAt = Math.min(index.get("startedAt").integer(0, Long.MAX_VALUE), now - duration);
            Rivals teams = teams(index, duration);
            String folder = found.path().substring(0, found.path().length() - INDEX.length());
            unpack(archive, folder + PROBLEMS, scratch, name);
            List<Contests.Task> tasks = tasks(index.get("problems"), scratch, own, name);
            // One that is here already has the same code, and so keeps its answer.
            List<String> fresh = tasks.stream()
                    .map(Contests.Task::slug)
                    .filter(slug -> namesakes(slug, own)
                            .noneMatch(other -> other.listing().isImported()))
                    .toList();
            consents.record(fresh, false);
            ContestSetups.Setup setup =
                    new ContestSetups.Setup(title, format, Contest.Admission.IMPORTED, tasks, List.of());
            return new ContestSetups(store).createFinished(setup, startedAt, teams);
        } finally {
            Folders.delete(scratch);
        }
    }

    public List<String> slugsOf(Contest contest) {
        return new Contests(store)
                .tasks(contest.id()).stream().map(Contests.Task::slug).toList();
    }

    /** Whether any of an imported contest's own code needs the owner's word in order to run here. */
    public boolean needsConsent(Contest contest, Judge judge) {
        return new Contests(store)
                .tasks(contest.id()).stream()
                        .map(task -> store.bundles().get(task.bundle()).problem())
                        .anyMatch(problem -> judge.objectionToChecker(problem).isPresent()
                                || Solutions.of(problem).stream()
                                        .anyMatch(filed -> filed.shelf().isRight()
                                                && Solutions.standIn(problem.folder())
                                                        .isEmpty()
                                                && judge.objectionToCodeOf(problem, filed.language())
                                                        .isPresent())
                                || Stream.of(LanguageId.values())
                                        .anyMatch(language -> judge.objectionToProblem(problem, language)
                                                .isPresent()));
    }

    private static Rivals teams(Json index, long duration) {
        List<String> names = index.get("teams").items().stream()
                .map(team -> TypedText.line(team.text(), "A team's name", 2 * TypedText.LONGEST_NAME))
                .toList();
        String[] letters = IntStream.range(0, index.get("problems").items().size())
                .mapToObj(ContestFile::letter)
                .toArray(String[]::new);
        String[] verdicts = Stream.of(Verdict.values()).map(Verdict::name).toArray(String[]::new);
        List<Rivals.Sent> tries = new ArrayList<>();
        for (Json sent : index.get("submissions").items()) {
            Map<String, Double> scores = new HashMap<>();
            sent.get("groupScores").members().forEach((group, score) -> scores.put(group, GroupKeys.points(score)));
            tries.add(new Rivals.Sent(
                    (int) sent.get("team").integer(0, names.size() - 1),
                    sent.get("problem").oneOf(letters),
                    sent.get("millis").integer(0, duration - 1),
                    sent.get("language").text(),
                    Verdict.valueOf(sent.get("verdict").oneOf(verdicts)),
                    scores));
        }
        return new Rivals(duration, names, tries);
    }

    private static String letter(int place) {
        return Character.toString('A' + place);
    }

    private static void unpack(Archive archive, String prefix, Path scratch, String name) {
        int room = LARGEST;
        for (HandedFile file : archive.files()) {
            if (file.path().startsWith(prefix) && !file.isFolder()) {
                String path = file.path().substring(prefix.length());
                if (path.matches("(?s).*[:\\p{Cntrl}].*")
                        || !scratch.resolve(path).normalize().startsWith(scratch.normalize())) {
                    throw new Refusal(name + " has a file whose name no problem would have. Export it again.");
                }
                byte[] content = bytes(file, room, name);
                room -= content.length;
                TextFiles.write(scratch.resolve(path), content);
            }
        }
    }

    private static byte[] bytes(HandedFile file, int most, String name) {
        try {
            byte[] content = file.bytes(most);
            if (content.length > most) {
                throw Declined.tooLarge(name + " unpacks to more than a contest may: " + Notation.size(LARGEST)
                        + ", and an eighth of that for its results.");
            }
            return content;
        } catch (IOException e) {
            throw new Refusal(
                    "Cannot read " + file.path() + " in " + name + ": " + TextFiles.reason(e) + ". Export it again.",
                    e);
        }
    }

    private List<Contests.Task> tasks(Json listed, Path scratch, Catalog own, String name) {
        Set<String> unpacked = new HashSet<>(new Catalog(List.of(scratch)).slugs());
        if (listed.items().isEmpty() || listed.items().size() > CreateContest.MOST_PROBLEMS) {
            throw listed.expected("1 to " + CreateContest.MOST_PROBLEMS + " problems");
        }
        List<Contests.Task> tasks = new ArrayList<>();
        for (Json one : listed.items()) {
            String slug = one.get("slug").text();
            if (!unpacked.remove(slug)) {
                throw one.fault("the file lacks the problem '" + slug + "', or lists it twice. Export it again");
            }
            Points points = GroupKeys.worth(one.get("points"));
            String bundle = stored(scratch.resolve(slug), own, name);
            Problem copy = store.bundles().get(bundle).problem();
            String title = copy.listing().title();
            String folder = copy.folder().toString();
            tasks.add(new Contests.Task(letter(tasks.size()), copy.slug(), title, points, bundle, folder));
        }
        return tasks;
    }

    /** The problems that this judge has under a slug, on its list or in a contest. */
    private Stream<Problem> namesakes(String slug, Catalog own) {
        Stream<Problem> copies = new Contests(store)
                .all().stream()
                        .flatMap(contest -> new Contests(store).tasks(contest.id()).stream())
                        .filter(task -> task.slug().equals(slug))
                        .map(Contests.Task::bundle)
                        .distinct()
                        .map(bundle -> store.bundles().get(bundle).problem());
        return Stream.concat(own.has(slug) ? Stream.of(own.described(slug)) : Stream.empty(), copies);
    }

    /** Progress, drafts, practice and the owner's consent go by slug, so a different problem must not share one. */
    private Problem underAFreeSlug(Problem problem, Catalog own) {
        Predicate<Problem> isSameTask =
                other -> other.signature().toString().equals(problem.signature().toString())
                        && other.read(STATEMENT).equals(problem.read(STATEMENT));
        String code = Bundles.codeDigest(problem);
        Predicate<Problem> hasOtherImportedCode = other ->
                other.listing().isImported() && !Bundles.codeDigest(other).equals(code);
        Predicate<String> isFree = slug -> {
            List<Problem> others = namesakes(slug, own).toList();
            // The listed one and the first contest's say what the task is. Later copies may have been mended since.
            return others.stream().limit(own.has(slug) ? 2 : 1).allMatch(isSameTask)
                    && others.stream().noneMatch(hasOtherImportedCode);
        };
        if (isFree.test(problem.slug())) {
            return problem;
        }
        Path renamed = IntStream.iterate(2, number -> number + 1)
                .mapToObj(number -> problem.folder().resolveSibling(problem.slug() + "-" + number))
                .filter(folder -> !Files.exists(folder) && isFree.test(TextFiles.name(folder)))
                .findFirst()
                .orElseThrow();
        try {
            return ProblemFile.load(Files.move(problem.folder(), renamed));
        } catch (IOException e) {
            throw new JudgeFault("Cannot rename " + problem.folder() + ": " + TextFiles.reason(e), e);
        }
    }

    private String stored(Path folder, Catalog own, String name) {
        try {
            ProblemFile.markImported(folder);
            Problem problem = underAFreeSlug(ProblemFile.load(folder), own);
            return store.bundles().put(problem, CaseFiles.load(problem));
        } catch (Refusal e) {
            throw new Refusal(
                    "A problem in " + name + " is damaged. Export it again. "
                            + e.getMessage().replace(folder.toString(), TextFiles.name(folder)),
                    e);
        }
    }
}
