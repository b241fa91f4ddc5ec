package judge.marking.judging;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import judge.engine.diagnosis.Coach;
import judge.engine.diagnosis.ProblemTools;
import judge.engine.judging.Author;
import judge.engine.judging.Judge;
import judge.engine.judging.Trial;
import judge.engine.model.Case;
import judge.engine.model.LanguageId;
import judge.engine.model.Source;
import judge.engine.problem.Problem;
import judge.marking.findings.Finding;
import judge.marking.findings.Inspection;
import judge.marking.findings.InspectionOptions;

/** Judges a class's files on this machine, one on each core. */
public final class LocalFileJudge implements AssignmentJudge.FileJudge {
    private final Judge judge;
    private final Map<Path, Queue<ProblemTools>> idleTools = new ConcurrentHashMap<>();

    private final Map<Path, Map<String, Integer>> constants = new ConcurrentHashMap<>();

    public LocalFileJudge(Judge judge) {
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
    public Finding judge(Problem problem, Source source, List<Case> cases, InspectionOptions options) {
        Queue<ProblemTools> idle = idleTools.computeIfAbsent(problem.folder(), folder -> new ConcurrentLinkedQueue<>());
        ProblemTools tools = Objects.requireNonNullElseGet(idle.poll(), () -> new ProblemTools(judge, problem));
        try (Trial trial = judge.open(problem, source, "", Author.OTHERS)) {
            Coach coach = new Coach(judge, trial, cases, tools);
            Map<String, Integer> known =
                    constants.computeIfAbsent(problem.folder(), folder -> new ConcurrentHashMap<>());
            return new Inspection(trial, cases, coach, options, known).finding();
        } finally {
            // Each holds processes, and a drawn game is as a rule one student's alone.
            if (problem.listing().isDrawn()) {
                tools.close();
            } else {
                idle.add(tools);
            }
        }
    }

    @Override
    public void close() {
        idleTools.values().stream().flatMap(Queue::stream).forEach(ProblemTools::close);
    }
}
