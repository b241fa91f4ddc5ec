package judge.authoring.packages;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import judge.engine.files.JsonText;
import judge.engine.files.TextFiles;
import judge.engine.model.LanguageId;
import judge.engine.model.Notation;
import judge.engine.model.Points;
import judge.engine.model.Refusal;
import judge.engine.model.Source;
import judge.engine.model.Verdict;
import judge.engine.problem.Expectation;
import judge.engine.problem.Problem;
import judge.engine.problem.ProblemFile;
import judge.engine.problem.Solutions;

/** A package's submissions with what each must get, and the files that it adds to every solution. */
final class PackageSolutions {
    /** The package's folders of submissions that have a shelf here. */
    static final Map<String, Solutions.Shelf> SHELVES = Map.of(
            "accepted", Solutions.Shelf.ACCEPTED,
            "wrong_answer", Solutions.Shelf.WRONG_ANSWER,
            "time_limit_exceeded", Solutions.Shelf.TIME_LIMIT,
            "run_time_error", Solutions.Shelf.RUNTIME_ERROR);

    /** Older packages do not always say so on the first line. */
    private static final Pattern PYTHON_2 = Pattern.compile("\\A#!.*(python|pypy)2|(?m)^[ \\t]*print +[\\w\"']");

    private static final Pattern OLD_NAMES = Pattern.compile("(?m)^[^#\\n]*\\b(raw_input|xrange)\\b");
    private static final Pattern FOR_BOTH_PYTHONS = Pattern.compile("NameError|version_info|\\b(raw_input|xrange) *=");

    private static final Set<Verdict> FAILURES = Set.of(Verdict.WA, Verdict.TLE, Verdict.RE);
    private static final Set<Verdict> ANY = Set.of(Verdict.AC, Verdict.WA, Verdict.TLE, Verdict.RE);

    private final PackageFiles source;
    private final PackageTree tree;
    private final Consumer<String> losses;
    private final Path folder;
    private final Set<String> timed = new HashSet<>();

    PackageSolutions(PackageFiles source, Consumer<String> losses) {
        this.source = source;
        this.tree = source.tree();
        this.losses = losses;
        this.folder = source.root().resolve("submissions");
    }

    boolean hasAccepted() {
        return !tree.list(folder.resolve("accepted")).isEmpty();
    }

    /** The names of the {@link #submissions} that a time limit must leave room for. */
    Set<String> timed() {
        return timed;
    }

    /** By their paths in the problem's folder. The first accepted one becomes the reference. */
    Map<String, String> submissions(Points maxScore) {
        Map<String, String> files = new TreeMap<>();
        tree.requireRoomFor(
                tree.below(folder).stream().filter(PackageSolutions::isSource).toList());
        Map<String, Object> expected = new LinkedHashMap<>();
        boolean hasReference = false;
        for (Path entry : tree.list(folder).stream()
                .flatMap(kind -> tree.list(kind).stream())
                .toList()) {
            List<Path> sources = (tree.isFolder(entry) ? tree.below(entry) : List.of(entry))
                    .stream().filter(PackageSolutions::isSource).toList();
            if (!isUsable(entry, sources)) {
                continue;
            }
            Expectation due = Expectation.tagged(
                            tree.name(entry), sources.stream().map(tree::read).collect(joining("\n")))
                    .orElseGet(() -> declared(entry, maxScore));
            Solutions.Shelf shelf = SHELVES.values().stream()
                    .filter(one -> one.verdicts().equals(due.verdicts()))
                    .findFirst()
                    .orElse(Solutions.Shelf.OTHER);
            if (shelf == Solutions.Shelf.ACCEPTED && !hasReference) {
                shelf = Solutions.Shelf.REFERENCE;
                hasReference = true;
            }
            String name = shelf.folderName() + "/" + TextFiles.name(entry).replace('\\', '_');
            if (expected.containsKey(name)) {
                name = name.replaceFirst(
                        "/",
                        "/" + TextFiles.name(requireNonNull(entry.getParent())).replaceAll("\\W", "_") + "_");
            }
            expected.put(name, due.equals(new Expectation(shelf.verdicts())) ? Map.of() : due);
            if (boundsTheTimeLimit(entry, due)) {
                timed.add(name);
            }
            for (Path file : sources) {
                files.put(
                        "solutions/" + name
                                + tree.name(file).substring(tree.name(entry).length()),
                        source.withConstants(file));
            }
        }
        expected.values().removeIf(Map.of()::equals);
        if (!expected.isEmpty()) {
            files.put("solutions/" + Expectation.FILE, ProblemFile.format(expected));
        }
        if (!hasReference) {
            losses.accept(
                    "No accepted solution could be taken as the reference. Judging works, but 'run --input' and 'problem verify' need one.");
        }
        return files;
    }

    private boolean boundsTheTimeLimit(Path entry, Expectation due) {
        List<String> stated = stated(entry)
                .map(keys -> keys.path("use_for_time_limit").asText())
                .toList();
        return source.isLegacy()
                ? due.verdicts().equals(Set.of(Verdict.AC))
                : stated.contains("lower")
                        || !(stated.contains("false")
                                || due.verdicts().contains(Verdict.TLE)
                                || due.before().contains(Verdict.TLE));
    }

    /** By its very last ending, as the formats go. */
    private static boolean isSource(Path file) {
        return LanguageId.named(TextFiles.name(file).replaceFirst("^.*\\.|^.*", ""))
                .isPresent();
    }

    private boolean isUsable(Path entry, List<Path> sources) {
        if (Solutions.isSetAside(TextFiles.name(entry))
                || Solutions.languageOf(sources).isEmpty()
                || sources.stream().allMatch(file -> LanguageId.isHeader(TextFiles.name(file)))) {
            losses.accept(tree.name(entry) + ": a solution is in "
                    + Notation.listed(LanguageId.titles(any -> true), "or") + ".");
            return false;
        }
        if (stated(entry).anyMatch(keys -> keys.has("entrypoint"))) {
            losses.accept(tree.name(entry) + ": it has an entry point of its own.");
            return false;
        }
        if (sources.stream().mapToLong(tree::size).sum() > Source.LARGEST) {
            losses.accept(tree.name(entry) + ": a solution may have " + Notation.size(Source.LARGEST) + " at most.");
            return false;
        }
        if ((TextFiles.name(sources.get(0)).endsWith(".py") && isPython2(tree.read(sources.get(0))))
                || stated(entry).anyMatch(keys -> keys.path("language").asText().equals("python2"))) {
            losses.accept(tree.name(entry) + ": it is in Python 2.");
            return false;
        }
        return true;
    }

    private static boolean isPython2(String text) {
        return PYTHON_2.matcher(text).find()
                || (OLD_NAMES.matcher(text).find()
                        && !FOR_BOTH_PYTHONS.matcher(text).find());
    }

    /** The entries of {@code submissions.yaml} that are about a submission. */
    private Stream<JsonNode> stated(Path entry) {
        Path name = Path.of(folder.relativize(entry).toString());
        return source.yaml(folder.resolve("submissions.yaml")).properties().stream()
                .filter(rule -> Stream.of(name, name.getName(0)).anyMatch(path -> matches(rule.getKey(), path)))
                .map(Map.Entry::getValue);
    }

    private static boolean matches(String glob, Path path) {
        try {
            return FileSystems.getDefault().getPathMatcher("glob:" + glob).matches(path);
        } catch (PatternSyntaxException e) {
            throw new Refusal(
                    "submissions.yaml has the key " + JsonText.of(glob) + ", which is no pattern. Correct it.", e);
        }
    }

    private Expectation declared(Path entry, Points maxScore) {
        String kind = TextFiles.name(requireNonNull(entry.getParent()));
        Set<Verdict> required = EnumSet.copyOf(
                switch (kind) {
                    case "wrong_answer", "time_limit_exceeded", "run_time_error" ->
                        requireNonNull(SHELVES.get(kind)).verdicts();
                    case "rejected" -> FAILURES;
                    case "brute_force" -> Set.of(Verdict.TLE, Verdict.RE);
                    default -> ANY;
                });
        Set<Verdict> permitted = EnumSet.of(Verdict.AC);
        if (!kind.equals("accepted")) {
            permitted.addAll(source.isLegacy() && kind.equals("run_time_error") ? ANY : required);
            permitted.addAll(source.isLegacy() && kind.equals("time_limit_exceeded") ? Set.of(Verdict.WA) : Set.of());
        }
        // A key that is the folder's very name replaces what the folder usually means. Any other adds to it.
        JsonNode own = source.yaml(folder.resolve("submissions.yaml")).path(kind);
        required.addAll(own.has("required") ? ANY : Set.of());
        permitted.addAll(own.has("permitted") ? ANY : Set.of());
        List<Points> score =
                kind.equals("partially_accepted") ? List.of(Points.NONE, new Points(maxScore.hundredths() - 1)) : null;
        for (JsonNode keys : stated(entry).toList()) {
            verdicts(keys.path("required")).ifPresent(required::retainAll);
            verdicts(keys.path("permitted")).ifPresent(permitted::retainAll);
            JsonNode range =
                    keys.has("score") ? keys.path("score") : keys.path("secret").path("score");
            if (!range.isMissingNode()) {
                score = Stream.of(0, 1)
                        .map(end -> Points.of((range.isArray() ? range.path(end) : range).asDouble()))
                        .toList();
            }
        }
        required.retainAll(permitted);
        permitted.removeIf(verdict -> verdict == Verdict.AC || required.contains(verdict));
        return new Expectation(required, permitted, score);
    }

    private static Optional<List<Verdict>> verdicts(JsonNode codes) {
        return codes.isMissingNode()
                ? Optional.empty()
                : Optional.of(PackageFiles.words(codes).stream()
                        .flatMap(code -> Verdict.named(code.replace("RTE", "RE")).stream())
                        .toList());
    }

    /** By their paths in the problem's folder. A language's own files take the place of those for all. */
    Map<String, String> included(List<LanguageId> languages) {
        Map<String, String> files = new TreeMap<>();
        for (LanguageId language : languages) {
            Path own = source.root()
                    .resolve("include")
                    .resolve(language.descriptor().contestCode());
            Path from = tree.has(own) ? own : own.resolveSibling("default");
            if (tree.below(from).stream().mapToLong(tree::size).sum() > Source.LARGEST) {
                throw PackageFiles.cannotHonour(
                        tree.name(from) + " adds over " + Notation.size(Source.LARGEST) + " to each solution");
            }
            for (Path file : tree.below(from)) {
                Optional<LanguageId> its = LanguageId.ofFileName(TextFiles.name(file));
                if (its.isEmpty()) {
                    throw PackageFiles.cannotHonour(
                            tree.name(file) + " is to join each solution, but is no source file");
                }
                if (its.get() == language && Solutions.isSource(TextFiles.name(file))) {
                    files.put(
                            Problem.INCLUDED + "/" + language.code()
                                    + tree.name(file).substring(tree.name(from).length()),
                            source.withConstants(file));
                }
            }
        }
        return files;
    }
}
