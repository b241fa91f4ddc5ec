package judge.judging;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import judge.language.CompileError;
import judge.language.Language;
import judge.language.Program;
import judge.language.SourceFiles;
import judge.language.java.JavaLanguage;
import judge.model.Case;
import judge.model.LanguageId;
import judge.model.Limits;
import judge.model.Source;
import judge.problem.Problem;
import judge.problem.Solutions;

/** The one way in to judging, for every use. */
public final class Judge {
    /** A problem's own solution is trusted to end, and may be asked harder things than its cases. */
    private static final int REFERENCE_TIME_FACTOR = 10;

    private final Map<LanguageId, Language> languages = new EnumMap<>(LanguageId.class);
    private final JavaLanguage java;
    private final double timeScale;

    /** Every time limit is multiplied by {@code timeScale}. */
    public Judge(JavaLanguage java, List<Language> others, double timeScale) {
        this.java = java;
        this.timeScale = timeScale;
        languages.put(java.id(), java);
        for (Language language : others) {
            languages.put(language.id(), language);
        }
    }

    public Language language(LanguageId id) {
        return requireNonNull(languages.get(id));
    }

    public double timeScale() {
        return timeScale;
    }

    public Limits limits(Problem problem, LanguageId language) {
        return problem.limits(language).scaled(timeScale);
    }

    /** Compiles a source. A source that does not compile still opens, as a trial whose judgement is CE. */
    public Trial open(Problem problem, Source source, String wantedClass) {
        return open(new Language.Assignment(source, problem, limits(problem, source.language()), wantedClass));
    }

    Trial open(Language.Assignment assignment) {
        return new Trial(language(assignment.source().language()), assignment, code(assignment.problem()));
    }

    public Judgement judge(Problem problem, Source source, List<Case> cases) {
        try (Trial trial = open(problem, source, "")) {
            return trial.judge(cases, Trial.Extent.EACH_GROUP_TO_FIRST_FAILURE, result -> {});
        }
    }

    public Reference reference(Problem problem) {
        Solutions.Filed filed = Solutions.reference(problem);
        Limits limits = limits(problem, filed.language()).scaled(REFERENCE_TIME_FACTOR);
        return new Reference(
                open(new Language.Assignment(SourceFiles.read(filed.file()), problem, limits, "")), filed.file());
    }

    /** A Java method compiled to answer with the number of steps that it took. Other code cannot be counted. */
    public Optional<Program> stepCounter(Trial trial) {
        try {
            boolean countable = trial.assignment().source().language() == LanguageId.JAVA && !trial.isWholeProgram();
            return countable ? Optional.of(java.compileCounting(trial.assignment())) : Optional.empty();
        } catch (CompileError tooLargeWithTheCounting) {
            return Optional.empty();
        }
    }

    /** Readies the compiler and a fresh worker, for a Java submission that will have these limits. */
    public void warmUpJava(Limits limits) {
        java.warmUp(limits);
    }

    /** For a quiet time: gives up what only a busy one needs. */
    public void relax() {
        java.relax();
    }

    /** The problem's generator, rules and checker. Nothing is compiled until one is asked for. */
    public ProblemCode code(Problem problem) {
        return new ProblemCode(problem, java, timeScale);
    }
}
