import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.engine.files.TextFiles;
import judge.engine.judging.Author;
import judge.engine.judging.Judge;
import judge.engine.judging.Judgement;
import judge.engine.judging.ProblemCode;
import judge.engine.judging.Trial;
import judge.engine.language.Outcome;
import judge.engine.language.ProblemSources;
import judge.engine.language.SourceFiles;
import judge.engine.language.java.Mutations;
import judge.engine.model.Case;
import judge.engine.model.LanguageId;
import judge.engine.model.Limits;
import judge.engine.model.Notation;
import judge.engine.model.Refusal;
import judge.engine.model.Source;
import judge.engine.model.Value;
import judge.engine.model.Verdict;
import judge.engine.model.bounds.Shapes;
import judge.engine.problem.CaseFiles;
import judge.engine.problem.Catalog;
import judge.engine.problem.Problem;
import judge.engine.problem.Solutions;
import judge.engine.problem.inputs.StrongInputs;
import judge.engine.sandbox.Sandbox;
import judge.library.build.LibraryBuild;

/**
 * Measures an imported library. The arguments are its folder of problems, which problems, and a check:
 *
 * <pre>
 * PROBLEMS (all | random:COUNT:SEED | 1,2,3) builds [THREADS]
 * PROBLEMS WHICH solutions CLONE EXTENSION    files that are named by a problem's number or slug
 * PROBLEMS WHICH brute-forces ARTICLES        of a clone of neetcode-gh/leetcode
 * PROBLEMS WHICH mutants
 * </pre>
 */
public final class LibraryCheck {
    private static final int MUTANTS_OF_EACH = 8;
    private static final double TOO_MANY_STEPS = 5e9;

    private final Judge judge;
    private final List<Problem> problems;
    private final Map<String, Integer> counts = Collections.synchronizedMap(new TreeMap<>());

    private LibraryCheck(Judge judge, List<Problem> problems) {
        this.judge = judge;
        this.problems = problems;
    }

    public static void main(String[] args) throws Exception {
        try (Sandbox sandbox = new Sandbox(System.getenv())) {
            LibraryCheck check =
                    new LibraryCheck(Judge.on(sandbox, System.err::println, 1), chosen(Path.of(args[0]), args[1]));
            switch (args[2]) {
                case "builds" -> check.builds(args.length > 3 ? Integer.parseInt(args[3]) : 1);
                case "solutions" -> check.solutions(Path.of(args[3]), args[4]);
                case "brute-forces" -> check.bruteForces(Path.of(args[3]));
                case "mutants" -> check.withEachFull(check::mutants);
                default -> throw new IllegalArgumentException("There is no check " + args[2]);
            }
            System.out.println(check.counts);
        }
    }

    /** A draw is among those whose rules are all understood, whatever a build has said of them since. */
    private static List<Problem> chosen(Path folder, String which) {
        List<Problem> all = new ArrayList<>(new Catalog(List.of(folder)).all());
        if (!which.startsWith("random:")) {
            return all.stream()
                    .filter(problem ->
                            which.equals("all") || List.of(which.split(",")).contains(number(problem)))
                    .toList();
        }
        all.removeIf(problem -> !problem.read("suite/import.json").endsWith("\"doubts\":[]}"));
        all.sort(Comparator.comparingLong(problem -> new Random(
                        (Long.parseLong(which.split(":")[2]) * 10_000 + Long.parseLong(number(problem)))
                                * 0x9E3779B97F4A7C15L)
                .nextLong()));
        return all.subList(0, Integer.parseInt(which.split(":")[1]));
    }

    private static String number(Problem problem) {
        return problem.listing().origins().get(0).id();
    }

    private void count(String what) {
        counts.merge(what, 1, Integer::sum);
    }

    private void report(Problem problem, String kind, String detail) {
        count(kind);
        System.out.println(number(problem) + " " + kind + ": " + Notation.shortened(detail.replace('\n', ' '), 260));
    }

    private void withEach(int threads, Consumer<Problem> check) throws InterruptedException {
        Queue<Problem> waiting = new ConcurrentLinkedQueue<>(problems);
        List<Thread> workers = Stream.generate(() -> new Thread(() -> {
                    for (Problem problem = waiting.poll(); problem != null; problem = waiting.poll()) {
                        try {
                            check.accept(problem);
                        } catch (RuntimeException e) {
                            report(
                                    problem,
                                    "failed",
                                    e instanceof Refusal ? e.getMessage() : e + " " + List.of(e.getStackTrace()));
                        }
                    }
                }))
                .limit(threads)
                .toList();
        workers.forEach(Thread::start);
        for (Thread worker : workers) {
            worker.join();
        }
    }

    private void withEachFull(Consumer<Problem> check) throws InterruptedException {
        withEach(Runtime.getRuntime().availableProcessors(), problem -> {
            Problem built = LibraryBuild.run(judge, problem);
            if (built.listing().isPartial()) {
                report(built, "partial", built.listing().unchecked().get(0));
            } else {
                check.accept(built);
            }
        });
    }

    private void builds(int threads) throws InterruptedException {
        List<Double> seconds = Collections.synchronizedList(new ArrayList<>());
        List<Double> megabytes = Collections.synchronizedList(new ArrayList<>());
        withEach(threads, problem -> {
            long start = System.nanoTime();
            boolean isDue = !problem.isBuilt();
            Problem built = LibraryBuild.run(judge, problem);
            double took = (System.nanoTime() - start) / 1e9;
            if (isDue) {
                seconds.add(took);
            }
            if (took > 20) {
                report(built, "slow", Math.round(took) + " s");
            }
            megabytes.add(TextFiles.list(built.folder().resolve("cases")).stream()
                            .mapToLong(file -> file.toFile().length())
                            .sum()
                    / 1e6);
            if (built.listing().isPartial() && !problem.listing().isPartial()) {
                report(built, "lowered", built.listing().unchecked().get(0));
            }
            count(built.listing().checked().code());
        });
        System.out.println("seconds: " + spread(seconds) + "\nmegabytes: " + spread(megabytes));
    }

    private static String spread(List<Double> numbers) {
        List<Double> sorted = numbers.stream().sorted().toList();
        return sorted.isEmpty()
                ? "none"
                : "median %.2f, 95th percentile %.2f, most %.2f, of %d"
                        .formatted(
                                sorted.get(sorted.size() / 2),
                                sorted.get(sorted.size() * 95 / 100),
                                sorted.get(sorted.size() - 1),
                                sorted.size());
    }

    private Judgement judged(Problem problem, Source source, List<Case> cases) {
        try (Trial trial = judge.open(problem, source, "", Author.OTHERS)) {
            return trial.judge(cases, Trial.Extent.TO_FIRST_FAILURE, result -> {});
        }
    }

    private void solutions(Path clone, String extension) throws IOException, InterruptedException {
        Map<String, Path> files;
        try (Stream<Path> all = Files.walk(clone)) {
            files = all.filter(file -> file.toString().endsWith("." + extension))
                    .sorted()
                    .collect(Collectors.toMap(
                            file -> TextFiles.name(file)
                                    .replaceFirst("\\.\\w+$", "")
                                    .replaceFirst("^0+(\\d+)-.*|^(\\d{4})-.*", "$1$2"),
                            file -> file,
                            (first, second) -> first));
        }
        withEachFull(problem -> Optional.ofNullable(files.getOrDefault(number(problem), files.get(problem.slug())))
                .ifPresent(file -> {
                    Judgement judgement = judged(problem, SourceFiles.read(file), CaseFiles.load(problem));
                    if (judgement.verdict() == Verdict.AC) {
                        count("AC");
                    } else {
                        report(problem, judgement.verdict().name(), judgement.message());
                    }
                }));
    }

    /** One of an article's solutions. {@code steps} is its stated time, as TeX. */
    private record Approach(String title, String steps, Map<LanguageId, String> code) {
        static List<Approach> in(String article) {
            return Stream.of(article.split("(?m)^## (?=\\d+\\. )"))
                    .skip(1)
                    .map(section -> new Approach(
                            section.lines().findFirst().orElse(""),
                            Pattern.compile("Time complexity:[^$]*\\$O\\((.*?)\\)\\$")
                                    .matcher(section)
                                    .results()
                                    .map(found -> found.group(1))
                                    .findFirst()
                                    .orElse(""),
                            Pattern.compile("(?s)```(java|python)\n(.*?)```")
                                    .matcher(section)
                                    .results()
                                    .collect(Collectors.toMap(
                                            found -> LanguageId.named(found.group(1))
                                                    .orElseThrow(),
                                            found -> found.group(2),
                                            (first, second) -> first,
                                            TreeMap::new))))
                    .toList();
        }

        /** Every variable is taken to be as large as the input, and a logarithm for 1. */
        double degree() {
            String plain =
                    steps.replaceAll("\\\\log ?(\\w|\\([^)]*\\))|\\s", "").replaceAll("(min|max)\\((\\w),\\w\\)", "$2");
            if (plain.matches(".*(\\^[{(]?[a-z\\\\]|!).*")) {
                return Double.POSITIVE_INFINITY;
            }
            return Stream.of(plain.replaceAll("\\((\\w)\\+\\w\\)", "$1").split("\\+"))
                    .mapToDouble(term -> Pattern.compile("[a-zA-Z](?:\\^(\\d))?")
                            .matcher(term)
                            .results()
                            .mapToInt(Approach::power)
                            .sum())
                    .max()
                    .orElse(0);
        }

        private static int power(MatchResult factor) {
            return factor.group(1) == null ? 1 : Integer.parseInt(factor.group(1));
        }
    }

    /** An article is about the problem that has its last solution's method and accepts that on the examples. */
    private void bruteForces(Path articles) throws InterruptedException {
        List<List<Approach>> all = TextFiles.list(articles).stream()
                .map(file -> Approach.in(TextFiles.read(file)))
                .filter(approaches -> approaches.size() > 1)
                .toList();
        withEachFull(problem -> {
            List<Case> cases = CaseFiles.load(problem);
            long size = IntStream.range(0, problem.bounds().size())
                    .mapToLong(
                            i -> problem.signature().parameters().get(i).type().hasLength()
                                    ? problem.bounds().get(i).length().max()
                                    : 0)
                    .max()
                    .orElse(0);
            double longest = problem.signature().isClass()
                    ? problem.shapes().of(Shapes.CALLS).length().in(Map.of()).max()
                    : size > 0 ? size : problem.bounds().get(0).value().max();
            all.stream()
                    .filter(approaches -> isAbout(approaches.get(approaches.size() - 1), problem, cases))
                    .limit(1)
                    .forEach(approaches -> {
                        double best = approaches.stream()
                                .mapToDouble(Approach::degree)
                                .min()
                                .orElseThrow();
                        approaches.stream()
                                .filter(one -> one.title().matches(".*(Brute Force|Recursion).*")
                                        && one.degree() > best
                                        && (Double.isInfinite(one.degree())
                                                ? longest >= 40
                                                : Math.pow(longest, one.degree()) >= TOO_MANY_STEPS))
                                .forEach(one -> one.code().forEach((language, code) -> {
                                    Judgement judgement =
                                            judged(problem, new Source(language.starterFile(), language, code), cases);
                                    if (judgement.verdict() == Verdict.TLE) {
                                        count("TLE");
                                    } else {
                                        report(
                                                problem,
                                                judgement.verdict().name(),
                                                language.title() + ", " + one.title() + ", O(" + one.steps() + "): "
                                                        + judgement.message() + " in "
                                                        + Notation.duration(judgement.cpuNanos()));
                                    }
                                }));
                    });
        });
    }

    private boolean isAbout(Approach approach, Problem problem, List<Case> cases) {
        String code = approach.code().getOrDefault(LanguageId.PYTHON, "");
        Matcher declared = Pattern.compile("(def|class) " + problem.signature().name() + "\\b")
                .matcher(code);
        return declared.find()
                && judged(
                                        problem,
                                        new Source("solution.py", LanguageId.PYTHON, code),
                                        cases.subList(0, Math.min(60, cases.size())))
                                .verdict()
                        == Verdict.AC;
    }

    /** One that passes counts as missed only where a further legal input shows it wrong, by two solutions' word. */
    private void mutants(Problem problem) {
        Source reference = ProblemSources.of(Solutions.reference(problem));
        List<Case> cases = CaseFiles.load(problem);
        List<Mutations.Mutant> mutants =
                new ArrayList<>(reference.language() == LanguageId.JAVA ? Mutations.of(reference) : List.of());
        Collections.shuffle(mutants, new Random(1));
        List<Case> further = new ArrayList<>();
        for (Mutations.Mutant mutant : mutants.subList(0, Math.min(MUTANTS_OF_EACH, mutants.size()))) {
            try (Trial trial = judge.open(problem, mutant.source(), "", Author.OTHERS)) {
                Verdict verdict = trial.judge(cases, Trial.Extent.TO_FIRST_FAILURE, result -> {})
                        .verdict();
                if (verdict != Verdict.AC) {
                    count(verdict == Verdict.CE ? "did not compile" : "caught");
                    continue;
                }
                further.addAll(further.isEmpty() ? furtherCases(problem, reference, cases) : List.of());
                further.stream()
                        .filter(one -> List.of(Verdict.WA, Verdict.RE)
                                .contains(trial.attempt(one, trial.request().limits())
                                        .verdict()))
                        .limit(5)
                        .filter(one -> isConfirmed(problem, one))
                        .findFirst()
                        .ifPresentOrElse(
                                one -> report(
                                        problem,
                                        "missed",
                                        mutant.change() + ", on "
                                                + problem.signature().describe(one.arguments())),
                                () -> count("no difference found"));
            }
        }
    }

    private boolean isConfirmed(Problem problem, Case one) {
        return Solutions.of(problem).stream()
                .filter(filed -> filed.language().descriptor().boundlessIntegers())
                .limit(1)
                .allMatch(filed ->
                        judged(problem, ProblemSources.of(filed), List.of(one)).verdict() == Verdict.AC);
    }

    /** Some thousands, of every size, from another seed than the build's. */
    private List<Case> furtherCases(Problem problem, Source reference, List<Case> cases) {
        StrongInputs inputs = new StrongInputs(problem, -1);
        List<Optional<List<Value>>> drawn = new ArrayList<>();
        for (int number = 0; number < 1500; number++) {
            drawn.add(inputs.next(
                    number % 5 == 0 ? Shapes.Scale.EDGES : number % 37 == 1 ? Shapes.Scale.MIDDLE : Shapes.Scale.SMALL,
                    number % 160));
            List<Value> stored = cases.get(number % Math.min(150, cases.size())).arguments();
            drawn.add(
                    new Value.Seq(stored).notation().length() < 500 ? inputs.edited(stored, stored) : Optional.empty());
        }
        IntStream.range(0, 18).forEach(number -> drawn.add(inputs.large(number, 20_000)));
        List<Case> further = new ArrayList<>();
        try (ProblemCode code = judge.code(problem);
                Trial trial = judge.open(problem, reference, "", Author.OTHERS)) {
            Limits limits = trial.request().limits().withCpuMillis(200);
            long spentNanos = 0;
            for (List<Value> input : code.valid(
                    drawn.stream().flatMap(Optional::stream).distinct().toList())) {
                Outcome outcome = trial.run(input, limits);
                if (outcome.hasAnswer()) {
                    further.add(new Case("sample", 1, input, outcome.answer()));
                }
                spentNanos += outcome.usage().cpuNanos();
                if (spentNanos > 2e9) {
                    break;
                }
            }
        }
        return further;
    }
}
