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
import java.util.stream.Stream;
import judge.engine.judging.Author;
import judge.engine.judging.Judge;
import judge.engine.judging.Judgement;
import judge.engine.judging.Trial;
import judge.engine.model.Case;
import judge.engine.model.Notation;
import judge.engine.model.Refusal;
import judge.engine.model.Source;
import judge.engine.problem.Catalog;
import judge.engine.problem.Problem;
import judge.library.build.LibraryBuild;
import judge.library.study.StudyList;

/** The problems that are measured, and a count of what happens to them. */
final class Sample {
    private final Judge judge;
    private final List<Problem> problems;
    private final Map<String, Integer> counts = Collections.synchronizedMap(new TreeMap<>());

    Sample(Judge judge, Path folder, String which) {
        this.judge = judge;
        this.problems = chosen(folder, which);
    }

    Judge judge() {
        return judge;
    }

    Map<String, Integer> counts() {
        return counts;
    }

    /** A draw is among those whose rules are all understood, whatever a build has said of them since. */
    private static List<Problem> chosen(Path folder, String which) {
        Catalog catalog = new Catalog(List.of(folder));
        Optional<StudyList> list = StudyList.named(which);
        if (list.isPresent()) {
            return list.get().among(catalog.summaries()).stream()
                    .map(problem -> catalog.described(problem.slug()))
                    .toList();
        }
        List<Problem> all = new ArrayList<>(catalog.all());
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

    static String number(Problem problem) {
        return problem.listing().origins().get(0).id();
    }

    void count(String what) {
        counts.merge(what, 1, Integer::sum);
    }

    void report(Problem problem, String kind, String detail) {
        count(kind);
        System.out.println(number(problem) + " " + kind + ": " + Notation.shortened(detail.replace('\n', ' '), 260));
    }

    void withEach(int threads, Consumer<Problem> check) throws InterruptedException {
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

    void withEachFull(Consumer<Problem> check) throws InterruptedException {
        withEach(Runtime.getRuntime().availableProcessors(), problem -> {
            Problem built = LibraryBuild.run(judge, problem);
            if (built.listing().isPartial()) {
                report(built, "partial", built.listing().unchecked().get(0));
            } else {
                check.accept(built);
            }
        });
    }

    Judgement judged(Problem problem, Source source, List<Case> cases) {
        try (Trial trial = judge.open(problem, source, "", Author.OTHERS)) {
            return trial.judge(cases, Trial.Extent.TO_FIRST_FAILURE, result -> {});
        }
    }
}
