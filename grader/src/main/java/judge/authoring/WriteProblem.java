package judge.authoring;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.authoring.ProblemDraft.Example;
import judge.authoring.verify.CheckLog;
import judge.authoring.verify.Verifier;
import judge.engine.files.JsonText;
import judge.engine.files.TextFiles;
import judge.engine.judging.Judge;
import judge.engine.model.Case;
import judge.engine.model.Coded;
import judge.engine.model.Declined;
import judge.engine.model.Group;
import judge.engine.model.LanguageId;
import judge.engine.model.Notation;
import judge.engine.model.Points;
import judge.engine.model.Refusal;
import judge.engine.model.Signature;
import judge.engine.model.text.Digests;
import judge.engine.model.text.TypedText;
import judge.engine.problem.CaseFiles;
import judge.engine.problem.Catalog;
import judge.engine.problem.DraftFolders;
import judge.engine.problem.InputText;
import judge.engine.problem.Pictures;
import judge.engine.problem.Problem;
import judge.engine.problem.ProblemFile;
import judge.engine.problem.Solutions;
import judge.engine.sandbox.Disk;
import judge.engine.sandbox.Folders;
import judge.engine.sandbox.PrivateFiles;
import org.apache.commons.io.FileUtils;

/** Makes an ordinary problem folder from a signature, a statement, bounds and a reference, or changes one that was made so. */
public record WriteProblem(Judge judge, Catalog catalog) {
    private static final int SHOWN_CASES = 8;
    private static final List<String> KEYS =
            List.of("title", "signature", "difficulty", "tags", "private", "bounds", "comparison", "limits", "seed");

    /** Two saves of one problem must not swap its folder at once. */
    private static final Object SAVING = new Object();

    /** What a form needs to know of a signature. */
    public record Outline(List<BoundsForm.Parameter> parameters, Map<String, String> starters, Example example) {}

    /** A stored problem as the form has it. Pictures are in Base64, and {@code version} changes whenever any of it does. */
    public record Opened(
            String slug,
            String version,
            Map<String, Object> description,
            String statement,
            LanguageId language,
            String reference,
            List<Example> examples,
            Map<String, String> pictures) {}

    public enum Weight implements Coded {
        FAULT,
        NOTE,
        OK
    }

    public record Remark(Weight weight, String text) {}

    /** {@code shown} are some of its cases, shortened. */
    public record GroupSummary(String name, Points points, int size, List<Example> shown) {}

    /** It is saved only if that was asked for, and no finding is a fault. */
    public record Report(
            String slug,
            boolean saved,
            List<GroupSummary> groups,
            List<Remark> findings,
            Map<String, Long> timeMillis,
            Map<String, Long> suggestedMillis) {}

    public Outline outline(String declaration) {
        Signature signature = Signature.parse(declaration);
        Problem task = Problem.bare(signature, List.of(), Problem.TextForm.NONE);
        Map<String, String> starters = new LinkedHashMap<>();
        Stream.of(LanguageId.values())
                .forEach(language ->
                        starters.put(language.code(), judge.language(language).starter(task)));
        return new Outline(BoundsForm.of(signature), starters, brief(signature, Scaffold.example(signature)));
    }

    private static Example brief(Signature signature, Case one) {
        return new Example(signature.describe(one.arguments()), Notation.brief(one.expected()));
    }

    private Problem editable(String slug) {
        Problem problem = ProblemFile.load(
                catalog.folderOf(slug).orElseThrow(() -> Declined.unknown("There is no such problem.")));
        if (!problem.isEditable() || catalog.isShipped(slug)) {
            throw Declined.conflict(
                    slug + " is shipped, or its cases do not come from its bounds. Change it in its folder.");
        }
        return problem;
    }

    public Opened open(String slug) {
        Problem problem = editable(slug);
        Solutions.Filed reference = Solutions.reference(problem);
        Map<String, Object> description = ProblemFile.members(problem.folder());
        description.keySet().retainAll(KEYS);
        Map<String, String> pictures = new TreeMap<>();
        Pictures.read(problem.folder())
                .forEach((name, bytes) -> pictures.put(name, Base64.getEncoder().encodeToString(bytes)));
        String statement = problem.read("statement.md");
        String code = TextFiles.read(reference.file());
        String version = Digests.of(JsonText.of(List.of(problem.read(ProblemFile.NAME), statement, code, pictures)));
        List<Example> examples = problem.examples().stream()
                .map(one -> new Example(
                        InputText.format(problem, one.arguments()),
                        one.expected().notation()))
                .toList();
        return new Opened(slug, version, description, statement, reference.language(), code, examples, pictures);
    }

    /** Builds and verifies it in a hidden folder, which with {@code save} then takes the problem's place in one step. */
    public Report run(ProblemDraft draft, boolean save) {
        String title =
                TypedText.line(draft.description().withKeys(KEYS).get("title").text(), "The title", 200);
        String slug =
                draft.slug().isBlank() ? NewFolder.slugOf(title) : draft.slug().strip();
        if (slug.isEmpty()) {
            throw new Refusal("The title has no Latin letters to make a short name from. Type one, such as two-sum.");
        }
        Path place = draft.replaces() ? editable(slug).folder() : free(slug);
        Path shell = DraftFolders.draftBeside(place);
        Path folder = shell.resolve(slug);
        try {
            PrivateFiles.createFolders(folder);
            if (draft.replaces()) {
                FileUtils.copyDirectory(place.toFile(), folder.toFile());
                PrivateFiles.restrictTree(folder);
            }
            Report report = checked(draft.buildIn(folder, title, judge), draft, save);
            if (report.saved()) {
                synchronized (SAVING) {
                    requireUnchanged(slug, draft);
                    swap(folder, place, draft.replaces());
                }
            }
            return report;
        } catch (IOException e) {
            throw new Refusal("Cannot write " + place + ": " + TextFiles.reason(e) + ". Nothing was changed.", e);
        } catch (Refusal e) {
            throw e instanceof Declined ? e : new Refusal(withoutPlace(e.getMessage(), folder), e);
        } finally {
            Folders.delete(shell);
        }
    }

    /** For a server's start: clears what a killed save left, and shuts other accounts out of each private problem. */
    public void tidyUp() {
        catalog.places()
                .forEach(place -> DraftFolders.clear(
                        Catalog.isProblem(place) || !Files.exists(place)
                                ? place.resolve("..").normalize()
                                : place));
        catalog.summaries().stream()
                .filter(problem -> problem.listing().isPrivate())
                .forEach(problem -> PrivateFiles.restrict(problem.folder()));
    }

    private Path free(String slug) {
        NewFolder.requireSlug(slug);
        if (catalog.has(slug)
                || catalog.family(slug).isPresent()
                || Files.exists(catalog.ownFolder().resolve(slug))) {
            throw Declined.conflict(
                    "There is a problem '" + slug + "' already, and it was left as it is. Choose another short name.");
        }
        return catalog.ownFolder().resolve(slug);
    }

    private void requireUnchanged(String slug, ProblemDraft draft) {
        if (draft.replaces()
                && !draft.version().isEmpty()
                && !open(slug).version().equals(draft.version())) {
            throw Declined.conflict(slug
                    + " was changed after you opened it, and was left as it is. Save again to choose which to keep.");
        }
    }

    /** The old folder is set aside outside the draft's, so that it outlives any failure here. */
    private static void swap(Path made, Path place, boolean replaces) throws IOException {
        Path old = DraftFolders.asideFrom(place);
        Disk.syncTree(made);
        if (replaces) {
            Files.move(place, old);
        }
        try {
            Files.move(made, place);
        } catch (IOException e) {
            if (replaces) {
                Files.move(old, place);
            }
            throw e;
        }
        Disk.sync(requireNonNull(place.getParent()));
        Folders.delete(old);
    }

    /** The form's user sees no files. */
    private static String withoutPlace(String message, Path folder) {
        return message.replaceAll(Pattern.quote(folder.resolve(ProblemFile.NAME).toString()) + ", line \\d+[,:] ", "")
                .replace(Solutions.Shelf.REFERENCE.in(folder) + File.separator, "")
                .replace(folder + File.separator, "");
    }

    private Report checked(Problem problem, ProblemDraft draft, boolean save) {
        CollectingLog collected = new CollectingLog(problem.folder(), new ArrayList<>(), new LinkedHashMap<>());
        Verifier.verify(judge, problem, collected);
        if (draft.examples().stream().allMatch(example -> example.expected().isBlank())) {
            collected.warning("no example has an answer of yours, so nothing checks the reference");
        }
        List<GroupSummary> groups = new ArrayList<>();
        for (Group group : problem.groups()) {
            List<Case> cases = CaseFiles.load(problem, group.name());
            int count = Math.min(SHOWN_CASES, cases.size());
            List<Example> shown = IntStream.range(0, count)
                    .mapToObj(i -> brief(problem.signature(), cases.get(i * cases.size() / count)))
                    .toList();
            groups.add(new GroupSummary(group.name(), Points.of(group.points()), cases.size(), shown));
        }
        Map<String, Long> limits = new LinkedHashMap<>();
        Stream.of(LanguageId.values())
                .forEach(language ->
                        limits.put(language.code(), problem.limits(language).cpuMillis()));
        List<Remark> findings = collected.findings().stream()
                .distinct()
                .sorted(Comparator.comparing(Remark::weight))
                .toList();
        boolean saved = save && findings.stream().noneMatch(finding -> finding.weight() == Weight.FAULT);
        return new Report(problem.slug(), saved, groups, findings, limits, collected.suggested());
    }

    private record CollectingLog(Path folder, List<Remark> findings, Map<String, Long> suggested) implements CheckLog {
        @Override
        public void passed(String what) {
            findings.add(new Remark(Weight.OK, what));
        }

        @Override
        public void warning(String what) {
            findings.add(new Remark(Weight.NOTE, what));
        }

        @Override
        public void fault(String what) {
            findings.add(new Remark(Weight.FAULT, withoutPlace(what, folder)));
        }

        @Override
        public void suggestedLimits(Map<String, Long> millis) {
            suggested.putAll(millis);
        }
    }
}
