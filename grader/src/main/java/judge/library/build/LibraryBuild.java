package judge.library.build;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import judge.engine.cases.CaseBuilder;
import judge.engine.files.Json;
import judge.engine.files.TextFiles;
import judge.engine.judging.Judge;
import judge.engine.judging.ProblemCode;
import judge.engine.language.Outcome;
import judge.engine.model.Case;
import judge.engine.model.Comparison;
import judge.engine.model.Group;
import judge.engine.model.LanguageId;
import judge.engine.model.Lists;
import judge.engine.model.Refusal;
import judge.engine.model.Signature;
import judge.engine.model.Value;
import judge.engine.model.ValueType;
import judge.engine.problem.Problem;
import judge.engine.problem.ProblemFile;
import judge.engine.problem.TypedValues;
import judge.engine.problem.inputs.SmallInputs;
import judge.engine.problem.inputs.StrongInputs;
import judge.engine.sandbox.Folders;
import judge.library.facts.Judging;
import judge.library.imports.LibraryFolder;
import judge.library.imports.StatedTest;
import judge.library.suites.Manifest;

/** Makes an ordinary problem of an imported one: it gathers and draws inputs, and keeps those on which its solutions agree. */
public final class LibraryBuild {
    /** What was left out, and why. */
    public static final String NOTES = "left-out.txt";

    static final String EXAMPLE = "an example";
    static final String DRAWN = "a drawn input";

    private static final String ONE_ANSWER =
            "Should several answers be right, only the one that is stored with the test is accepted";

    private final Judge judge;
    private final Problem problem;
    private final LibraryFolder folder;
    private final LibraryFolder.Imported imported;
    private final List<String> notes = new ArrayList<>();
    private final Map<String, Object> keys;
    private final Map<List<Value>, StatedTest> tests = new LinkedHashMap<>();

    private LibraryBuild(Judge judge, LibraryFolder folder) {
        this.judge = judge;
        this.folder = folder;
        this.problem = ProblemFile.load(folder.path());
        this.imported = folder.imported();
        this.keys = ProblemFile.members(folder.path());
    }

    private static Optional<String> objection(Judge judge, Problem problem) {
        return LanguageId.basic().stream()
                .flatMap(language -> judge.objectionToCodeOf(problem, language).stream())
                .findFirst();
    }

    /** Whether it has no cases yet, or was built from its Java alone and the rest of its code may now run. */
    public static boolean isDue(Judge judge, Problem problem) {
        return !problem.isBuilt()
                || (problem.has(Problem.PROVISIONAL_SUITE)
                        && objection(judge, problem).isEmpty());
    }

    /** Returns the problem as it then is. One that fails is left unbuilt. */
    public static Problem run(Judge judge, Problem problem) {
        LibraryFolder folder = new LibraryFolder(problem.folder());
        if (isDue(judge, problem)) {
            folder.whileLocked(() -> {
                if (isDue(judge, problem)) {
                    folder.reopen();
                    new LibraryBuild(judge, folder).build();
                }
            });
        }
        return ProblemFile.load(problem.folder());
    }

    /** One on each line. */
    public static List<String> notesOf(Problem problem) {
        return problem.has(NOTES) ? problem.read(NOTES).lines().toList() : List.of();
    }

    private void build() throws IOException {
        if (Files.exists(problem.folder().resolve(LibraryFolder.EDITED))) {
            notes.add("What an earlier build or you had put here is kept in " + LibraryFolder.EDITED + "/.");
        }
        Optional<Manifest> manifest = Optional.of(problem.folder().resolve(Problem.SUITE))
                .filter(file -> file.toFile().length() > 0)
                .map(Manifest::read);
        boolean isKnown = imported.facts() != null;
        boolean isProvisional = objection(judge, problem).isPresent();
        try (ProblemCode code = judge.code(problem)) {
            gather(manifest, code);
            int stated = tests.size();
            try (Panel panel = new Panel(judge, problem, probes(), notes::add);
                    Oracle oracle =
                            new Oracle(judge, manifest.filter(any -> !isKnown || !panel.hasTwoLanguages()), problem)) {
                Witness lead = panel.witnesses().stream().findFirst().orElseThrow(this::unbuilt);
                boolean draws = isKnown && imported.doubts().isEmpty() && panel.hasTwoLanguages();
                long largestSize = draws ? answerDrawn(panel, code) : 0;
                answer(panel, List.copyOf(tests.values()));
                Comparison suites = isKnown ? problem.comparison() : comparisonOfSuite(manifest, lead, oracle);
                Agreement.Sameness sameness = (test, expected, actual) -> isKnown
                        ? lead.trial()
                                .check(
                                        new Case(Group.SAMPLE, 1, test.input(), expected),
                                        Outcome.returned(actual, Outcome.Usage.NONE))
                                .passed()
                        : suites.matches(expected, actual);
                Agreement agreement = new Agreement(
                        List.copyOf(tests.values()),
                        sameness,
                        oracle,
                        panel.witnesses(),
                        problem.signature().answerType(),
                        isProvisional);
                notes.addAll(agreement.notes());
                List<StatedTest> kept = tests.values().stream()
                        .filter(test -> agreement
                                .kept(test)
                                .or(() -> agreement.unconfirmed(test))
                                .isPresent())
                        .collect(Collectors.toCollection(ArrayList::new));
                keys.put(
                        "unchecked",
                        draws ? shortfalls(new Shortfalls(problem, agreement, largestSize), kept) : whyNotDrawn());
                if (kept.stream().noneMatch(test -> agreement.kept(test).isPresent())
                        || (!isKnown && 4 * kept.size() < stated)) {
                    throw unbuilt();
                }
                if (!isKnown) {
                    describeSuite(suites, agreement, oracle);
                }
                keys.putAll(new BuiltCases(problem, agreement, kept).write(judge.timeScale()));
            }
        }
        Folders.delete(problem.folder().resolve(NOTES));
        if (!notes.isEmpty()) {
            TextFiles.write(
                    problem.folder().resolve(NOTES),
                    notes.stream().map(note -> note.replace('\n', ' ') + "\n").collect(joining()));
        }
        keys.put("formatVersion", ProblemFile.FORMAT_VERSION);
        TextFiles.write(problem.folder().resolve(ProblemFile.NAME), ProblemFile.format(keys));
        folder.markBuilt(isProvisional);
    }

    /** The examples, or else the smallest test. */
    private List<StatedTest> probes() {
        List<StatedTest> examples = tests.values().stream()
                .filter(test -> test.name().equals(EXAMPLE))
                .toList();
        return examples.isEmpty()
                ? List.of(bySize(tests.values()).stream().findFirst().orElseThrow(this::unbuilt))
                : examples;
    }

    /** The inputs that came with it, and those that its owner has kept, without any that breaks a rule. */
    private void gather(Optional<Manifest> manifest, ProblemCode code) {
        Signature signature = problem.signature();
        List<StatedTest> stated =
                new ArrayList<>(StatedTest.read(problem.folder().resolve(LibraryFolder.EXAMPLES), signature, EXAMPLE));
        manifest.ifPresentOrElse(
                suite -> stated.addAll(suite.tests(signature, notes::add)),
                () -> TextFiles.list(problem.folder().resolve(LibraryFolder.EARLIER_CASES))
                        .forEach(file -> stated.addAll(StatedTest.read(file, signature, "an earlier case"))));
        for (Path file : TextFiles.list(problem.folder().resolve("inputs"))) {
            Json.read(file)
                    .items()
                    .forEach(input -> stated.add(
                            new StatedTest("a kept input", TypedValues.arguments(input, signature), List.of(), true)));
        }
        List<Optional<String>> violations =
                code.violations(stated.stream().map(StatedTest::input).toList());
        for (int i = 0; i < stated.size(); i++) {
            StatedTest test = stated.get(i);
            violations
                    .get(i)
                    .ifPresentOrElse(
                            violation -> notes.add(test.name() + ": " + violation),
                            () -> tests.putIfAbsent(test.input(), test));
        }
    }

    /** The other solutions answer the small inputs while the large ones are looked for. Returns how large one may be. */
    private long answerDrawn(Panel panel, ProblemCode code) {
        Witness lead = panel.witnesses().get(0);
        StrongInputs inputs = new StrongInputs(problem, problem.listing().order());
        Map<Boolean, List<List<Value>>> written = code.generate(CaseBuilder.PUBLISHED_SEED).stream()
                .collect(Collectors.partitioningBy(
                        input -> input.group().equals("large"),
                        Collectors.mapping(ProblemCode.Input::arguments, Collectors.toList())));
        List<List<Value>> small = code.valid(requireNonNull(written.get(false)));
        SmallSearch search = new SmallSearch(problem, code, lead.trial(), inputs);
        Lists.joined(small, search.chosen(Lists.joined(small, tests.keySet()))).stream()
                .sorted(SmallInputs.bySize())
                .forEach(input -> tests.putIfAbsent(input, new StatedTest(DRAWN, input, List.of(), false)));
        panel.startOthers(bySize(tests.values()), 0.4);
        lead.run(bySize(tests.values()), 1);
        new LargeSearch(code, lead, inputs)
                .chosen(requireNonNull(written.get(true)), search.rare())
                .forEach(test -> tests.putIfAbsent(test.input(), test));
        return inputs.largestSize();
    }

    private static List<StatedTest> bySize(Collection<StatedTest> some) {
        return some.stream()
                .sorted(Comparator.comparingLong(
                        test -> test.name().equals(LargeSearch.NAME) ? Long.MAX_VALUE : test.size()))
                .toList();
    }

    /** The large ones come first, since the small ones have had a part of the time already. */
    private void answer(Panel panel, List<StatedTest> all) {
        panel.startOthers(
                bySize(all).stream()
                        .sorted(Comparator.comparing(test -> !test.name().equals(LargeSearch.NAME)))
                        .toList(),
                1);
        panel.witnesses().get(0).run(bySize(all), Panel.FIRSTS_SHARE);
        panel.await();
    }

    /** Takes the drawn inputs out of {@code kept} again if they may break a rule. */
    private List<String> shortfalls(Shortfalls shortfalls, List<StatedTest> kept) {
        keys.put(
                "completeBounds",
                shortfalls.agreement().disputed().stream()
                        .noneMatch(test -> test.name().equals(DRAWN)));
        if (shortfalls.suspects().size() < 2) {
            return shortfalls.of(kept);
        }
        kept.removeIf(test -> test.name().equals(DRAWN) || test.name().equals(LargeSearch.NAME));
        return Judging.unchecked(List.of("its solutions differ on inputs that its constraints seem to allow, such as "
                + problem.signature().describe(shortfalls.suspects().get(0).input())));
    }

    private List<String> whyNotDrawn() {
        return imported.facts() == null
                ? List.of(ProblemFile.SUITE_ALONE)
                : Judging.unchecked(Lists.plus(
                        imported.doubts(),
                        "solutions in two languages must agree on their answers, and only one could be run"));
    }

    private Comparison comparisonOfSuite(Optional<Manifest> manifest, Witness lead, Oracle oracle) {
        ValueType type = problem.signature().answerType();
        int unordered = manifest.map(
                        suite -> new AnswerOrder(bySize(tests.values()), lead, oracle).freeLevels(suite, type))
                .orElse(problem.comparison().unorderedDepth());
        return new Comparison(unordered, type.innermost().kind() == ValueType.Kind.DOUBLE ? Judging.TOLERANCE : 0);
    }

    /** Where nothing else is known of a problem, only the oracle can show that a list or a text is the one right answer. */
    private void describeSuite(Comparison rule, Agreement agreement, Oracle oracle) {
        Map<String, Object> comparison =
                new LinkedHashMap<>(rule.tolerance() > 0 ? Map.of("tolerance", rule.tolerance()) : Map.of());
        boolean hasParts = problem.signature().answerType().hasLength();
        if (rule.unorderedDepth() > 0) {
            comparison.put(rule.unorderedDepth() == 1 ? "anyOrder" : "anyOrderInside", true);
        }
        if (agreement.oracleDecides() || (oracle.isBarred() && hasParts)) {
            comparison.put("checker", "on-mismatch");
            TextFiles.write(problem.folder().resolve(Oracle.FILE), oracle.source());
        } else if (hasParts
                && rule.tolerance() == 0
                && !problem.read("statement.md").contains(ONE_ANSWER)) {
            TextFiles.write(
                    problem.folder().resolve("statement.md"),
                    problem.read("statement.md") + "\n" + ONE_ANSWER
                            + (rule.unorderedDepth() > 0 ? ", in any order.\n" : ", in its order.\n"));
        }
        keys.put("comparison", comparison);
    }

    private Refusal unbuilt() {
        return new Refusal(
                problem.slug() + " cannot be judged: too few of its tests have an answer that is beyond doubt."
                        + notes.stream().limit(5).map(note -> "\n  " + note).collect(joining())
                        + objection(judge, problem).map(reason -> "\n" + reason).orElse(""));
    }
}
