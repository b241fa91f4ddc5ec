package judge.marking.work;

import static java.util.Objects.requireNonNull;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import judge.engine.judging.ProblemGuess;
import judge.engine.model.Source;
import judge.engine.problem.Problem;

/** Which of someone's files answer which problem, and which others each of those needs. */
public final class FileMatching {
    private final List<Problem> problems;
    private final List<StudentFiles.Code> files;
    private final LinkedFiles linked;
    private final Map<String, List<Candidate>> byProblem = new HashMap<>();

    /** A file that may be a problem's answer, and then its helpers. */
    public record Candidate(List<StudentFiles.Code> files, boolean isTest) {
        public String path() {
            return files.get(0).path();
        }

        public Source source() {
            Source main = files.get(0).source();
            return main.withText(Source.of(
                            files.stream().map(StudentFiles.Code::underItsPath).toList())
                    .text());
        }
    }

    public FileMatching(List<Problem> problems, List<StudentFiles.Code> files) {
        this.problems = problems;
        this.files = files;
        this.linked = new LinkedFiles(files);
        Map<String, List<StudentFiles.Code>> fitting = new HashMap<>();
        for (StudentFiles.Code code : files) {
            problemsOf(code)
                    .forEach(problem -> fitting.computeIfAbsent(problem.slug(), slug -> new ArrayList<>())
                            .add(code));
        }
        problems.forEach(problem ->
                byProblem.put(problem.slug(), rivals(problem, fitting.getOrDefault(problem.slug(), List.of()))));
        List<StudentFiles.Code> left = unmatched();
        List<Problem> missing =
                problems.stream().filter(problem -> of(problem).isEmpty()).toList();
        for (Problem problem : missing) {
            bestMatch(left, code -> likeness(problem, code))
                    .filter(code ->
                            bestMatch(missing, other -> likeness(other, code)).equals(Optional.of(problem)))
                    .ifPresent(code ->
                            byProblem.put(problem.slug(), List.of(new Candidate(linked.withHelpers(code), false))));
        }
    }

    /** Those that look like tests come last. */
    public List<Candidate> of(Problem problem) {
        return requireNonNull(byProblem.get(problem.slug()));
    }

    /** Those that are no test, or else the tests: the choice for one who can be asked which is meant. */
    List<Candidate> likeliest(Problem problem) {
        List<Candidate> all = of(problem);
        return all.stream().filter(one -> one.isTest() == all.get(0).isTest()).toList();
    }

    /** Takes the teacher's word for it: of these files, or else of the first other set that has one by that name. */
    public boolean assign(Problem problem, String typed, Stream<List<StudentFiles.Code>> others) {
        Optional<Candidate> named = Stream.concat(Stream.of(files), others)
                .flatMap(some ->
                        named(typed, some)
                                .map(code -> new Candidate(new LinkedFiles(some).withHelpers(code), false))
                                .stream())
                .findFirst();
        named.ifPresent(candidate -> byProblem.put(problem.slug(), List.of(candidate)));
        return named.isPresent();
    }

    /** Empty unless exactly one file has that path, or that ending of one. */
    private static Optional<StudentFiles.Code> named(String typed, List<StudentFiles.Code> files) {
        String wanted = Normalizer.normalize(typed, Normalizer.Form.NFC)
                .replace('\\', '/')
                .toLowerCase(Locale.ROOT);
        List<BiPredicate<String, String>> tests = List.of(
                String::equals,
                (path, name) -> path.endsWith("/" + name),
                (path, name) -> name.endsWith("_" + path) || name.endsWith("/" + path));
        for (BiPredicate<String, String> test : tests) {
            List<StudentFiles.Code> named = files.stream()
                    .filter(code -> test.test(
                            Normalizer.normalize(code.path(), Normalizer.Form.NFC)
                                    .toLowerCase(Locale.ROOT),
                            wanted))
                    .toList();
            if (named.size() == 1) {
                return Optional.of(named.get(0));
            }
        }
        return Optional.empty();
    }

    /** A clause on each source that is left over. */
    public List<String> doubts() {
        return unmatched().stream()
                .map(code -> code.path() + " cannot be matched to one problem")
                .toList();
    }

    /** The sources that are no answer and no helper, and belong to no one problem. */
    private List<StudentFiles.Code> unmatched() {
        return files.stream()
                .filter(code -> byProblem.values().stream()
                        .flatMap(List::stream)
                        .noneMatch(candidate -> candidate.files().contains(code)))
                .filter(code -> problemsOf(code).isEmpty())
                .toList();
    }

    /** One file may hold several problems' methods, unless they cannot be told apart. */
    private List<Problem> problemsOf(StudentFiles.Code code) {
        if (problems.size() == 1) {
            return problems;
        }
        List<Problem> declared = problems.stream()
                .filter(problem -> ProblemGuess.declares(problem, code.source()))
                .toList();
        boolean several = declared.stream()
                        .map(problem -> problem.signature().name())
                        .distinct()
                        .count()
                > 1;
        List<Problem> fitting = several || declared.size() == 1
                ? declared
                : ProblemGuess.of(problems, List.of(code.path().split("/")), code.source());
        return fitting.stream()
                .filter(problem -> fitting.stream()
                                .filter(other -> other.signature()
                                        .name()
                                        .equals(problem.signature().name()))
                                .count()
                        == 1)
                .toList();
    }

    /** A file that declares the method is preferred to one that has something like it, and that to any other. */
    private List<Candidate> rivals(Problem problem, List<StudentFiles.Code> all) {
        if (all.size() == 1) {
            return List.of(new Candidate(linked.withHelpers(all.get(0)), false));
        }
        Set<String> seen = new HashSet<>();
        List<Candidate> candidates = Stream.<Predicate<StudentFiles.Code>>of(
                        code -> ProblemGuess.declares(problem, code.source()),
                        code -> !ProblemGuess.lookalikes(problem, code.source()).isEmpty(),
                        code -> true)
                .map(test -> all.stream().filter(test).toList())
                .filter(some -> !some.isEmpty())
                .findFirst()
                .orElse(List.of())
                .stream()
                .filter(code -> seen.add(code.source().text().strip()))
                .map(code -> new Candidate(linked.withHelpers(code), LinkedFiles.looksLikeATest(code)))
                .sorted(Comparator.comparing(Candidate::isTest)
                        .thenComparingInt(one -> -one.files().size()))
                .toList();
        List<Candidate> rivals = new ArrayList<>();
        for (Candidate candidate : candidates) {
            if (rivals.stream()
                    .noneMatch(user -> !user.isTest()
                            && user.files().contains(candidate.files().get(0)))) {
                rivals.add(candidate);
            }
        }
        return rivals;
    }

    /** For a method under the wrong name. Without types to go by, some word must agree. */
    private static long likeness(Problem problem, StudentFiles.Code code) {
        List<String> names = ProblemGuess.lookalikes(problem, code.source());
        boolean typed = code.source().language().syntax().functionKeyword().isEmpty();
        return names.isEmpty()
                ? 0
                : ProblemGuess.sharedWords(problem, code.path() + " " + names.get(0)) + (typed ? 1 : 0);
    }

    /** Empty unless one stands out. */
    private static <T> Optional<T> bestMatch(List<T> items, ToLongFunction<T> likeness) {
        long best = items.stream().mapToLong(likeness).max().orElse(0);
        List<T> top = items.stream()
                .filter(item -> likeness.applyAsLong(item) == best)
                .toList();
        return best > 0 && top.size() == 1 ? Optional.of(top.get(0)) : Optional.empty();
    }
}
