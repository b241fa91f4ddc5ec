package judge.classroom;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import judge.judging.Author;
import judge.judging.Judge;
import judge.judging.Trial;
import judge.model.Case;
import judge.model.LanguageId;
import judge.model.Source;
import judge.practice.Aides;
import judge.practice.Coach;
import judge.problem.Problem;

/** Judges a class's files on this machine, one on each core. */
public final class LocalMarker implements Examiner.Marker {
    private final Judge judge;
    private final Map<String, Queue<Aides>> idleAides = new ConcurrentHashMap<>();

    private final Map<String, Map<String, Integer>> constants = new ConcurrentHashMap<>();

    public LocalMarker(Judge judge) {
        this.judge = judge;
    }

    @Override
    public int width() {
        return Runtime.getRuntime().availableProcessors();
    }

    @Override
    public String setting(Problem problem, LanguageId language) {
        judge.permit(language, Author.OTHERS);
        return judge.language(language).toolchain() + "\0" + judge.limits(problem, language);
    }

    @Override
    public Finding mark(Problem problem, Source source, List<Case> cases, Scrutiny scrutiny) {
        Queue<Aides> idle = idleAides.computeIfAbsent(problem.slug(), slug -> new ConcurrentLinkedQueue<>());
        Aides aides = Objects.requireNonNullElseGet(idle.poll(), () -> new Aides(judge, problem));
        try (Trial trial = judge.open(problem, source, "", Author.OTHERS)) {
            return new Inspection(
                            trial,
                            cases,
                            new Coach(judge, trial, cases, aides),
                            scrutiny,
                            constants.computeIfAbsent(problem.slug(), slug -> new ConcurrentHashMap<>()))
                    .finding();
        } finally {
            idle.add(aides);
        }
    }

    @Override
    public void close() {
        idleAides.values().stream().flatMap(Queue::stream).forEach(Aides::close);
    }
}
