package judge.engine.judging;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import judge.engine.language.CompileError;
import judge.engine.language.Language;
import judge.engine.language.LanguageProvider;
import judge.engine.language.Outcome;
import judge.engine.language.ProblemSources;
import judge.engine.language.Program;
import judge.engine.language.java.JavaLanguage;
import judge.engine.model.Case;
import judge.engine.model.JudgeFault;
import judge.engine.model.LanguageId;
import judge.engine.model.Limits;
import judge.engine.model.Refusal;
import judge.engine.model.Signature;
import judge.engine.model.Source;
import judge.engine.model.Value;
import judge.engine.problem.CheckerFiles;
import judge.engine.problem.Constants;
import judge.engine.problem.ImportConsents;
import judge.engine.problem.Problem;
import judge.engine.problem.Solutions;
import judge.engine.sandbox.Processors;
import judge.engine.sandbox.Sandbox;

/** The one way in to judging, for every use. */
public final class Judge {
    /** A problem's own solution is trusted to end, and may be asked harder things than its cases. */
    private static final int REFERENCE_TIME_FACTOR = 10;

    private final Map<LanguageId, Language> languages;
    private final JavaLanguage java;
    private final double timeScale;
    private final Cores cores;
    private final boolean allowsUnconfined;
    private final Predicate<String> isAllowedImport;
    private final Runnable onSlow;

    /** Every time limit is multiplied by {@code timeScale}. */
    public Judge(List<Language> all, double timeScale) {
        this.languages = new EnumMap<>(LanguageId.class);
        for (Language language : all) {
            languages.put(language.id(), language);
        }
        this.java = (JavaLanguage) requireNonNull(languages.get(LanguageId.JAVA));
        this.timeScale = timeScale;
        this.cores = new Cores(Processors.count());
        this.allowsUnconfined = false;
        this.isAllowedImport = slug -> false;
        this.onSlow = () -> {};
    }

    /** Shares another's languages and cores. */
    private Judge(Judge other, boolean allowsUnconfined, Predicate<String> isAllowedImport, Runnable onSlow) {
        this.languages = other.languages;
        this.java = other.java;
        this.timeScale = other.timeScale;
        this.cores = other.cores;
        this.allowsUnconfined = allowsUnconfined;
        this.isAllowedImport = isAllowedImport;
        this.onSlow = onSlow;
    }

    /** With every language. Notices tell of a wait that would otherwise look like a hang. */
    public static Judge on(Sandbox sandbox, Consumer<String> notices, double timeScale) {
        List<Language> all = new ArrayList<>();
        for (LanguageId id : LanguageId.values()) {
            all.add(LanguageProvider.of(id).start(sandbox, notices));
        }
        return new Judge(all, timeScale);
    }

    /** The same judge, for an owner who lets other people's code run without bubblewrap. */
    public Judge allowingUnconfined() {
        return new Judge(this, true, isAllowedImport, onSlow);
    }

    /** The same judge, for an owner who lets these imported problems' code run without it. */
    public Judge allowing(ImportConsents consents) {
        return new Judge(this, allowsUnconfined, consents::allows, onSlow);
    }

    /** The same judge, for one job. It tells, perhaps more than once, when that has had its first turn or has gone to sleep. */
    public Judge tellingOfSlowness(Runnable listener) {
        return new Judge(this, allowsUnconfined, isAllowedImport, listener);
    }

    /** Why this code must not run here. It is the one policy on that, and {@link #open} enforces it. */
    public Optional<String> objection(LanguageId language, Author author) {
        return author == Author.OWNER || language.descriptor().safeUnconfined() || !needsConsent()
                ? Optional.empty()
                : Optional.of(
                        "other people's " + language.title() + " runs only in the sandbox, or with --no-sandbox, and "
                                + java.sandbox().lack());
    }

    /** Refuses code that there is an {@link #objection} to. */
    public void permit(LanguageId language, Author author) {
        refuse(objection(language, author));
    }

    static void refuse(Optional<String> objection) {
        if (objection.isPresent()) {
            throw new Refusal(objection.get());
        }
    }

    /** Whether other people's code needs the owner's word here. */
    public boolean needsConsent() {
        return !allowsUnconfined
                && !java.sandbox().isIsolating()
                && !java.sandbox().separatesUsers();
    }

    /** Why a problem's own code in this language must not run here. */
    public Optional<String> objectionToCodeOf(Problem problem, LanguageId language) {
        return language.descriptor().safeUnconfined() ? Optional.empty() : objectionToImport(problem, language.title());
    }

    /** A validator needs files, so the allowlist confines it in no language. */
    public Optional<String> objectionToChecker(Problem problem) {
        return problem.comparison().byChecker() && !problem.has(CheckerFiles.JAVA)
                ? objectionToImport(problem, "checker")
                : Optional.empty();
    }

    /** Why no solution in this language can be judged on a problem here, whoever wrote it. */
    public Optional<String> objectionToProblem(Problem problem, LanguageId language) {
        if (!problem.listing().isImported()) {
            return Optional.empty();
        }
        boolean joinsCode = Files.isDirectory(problem.includedFolder(language));
        return (joinsCode ? objectionToCodeOf(problem, language) : Optional.<String>empty())
                .or(() -> problem.comparison().matchSuffices() ? Optional.empty() : objectionToChecker(problem));
    }

    private Optional<String> objectionToImport(Problem problem, String what) {
        return !problem.listing().isImported() || !needsConsent() || isAllowedImport.test(problem.slug())
                ? Optional.empty()
                : Optional.of(problem.slug() + " was imported, so its " + what
                        + " is other people's code, and there is no sandbox to run it in: "
                        + java.sandbox().lack().replaceFirst("\\.?$", ".")
                        + " If you own this machine and trust that code, run: judge problem allow " + problem.slug());
    }

    /** Whether code in a language would run with nothing between it and this machine. */
    public boolean isUnconfined(LanguageId language) {
        return !language.descriptor().safeUnconfined() && !java.sandbox().isIsolating();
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

    public boolean isInstalled(LanguageId language) {
        try {
            language(language).toolchain();
            return true;
        } catch (Refusal missing) {
            return false;
        }
    }

    /** Compiles a source. A source that does not compile still opens, as a trial whose judgement is CE. */
    public Trial open(Problem problem, Source source, String wantedClass, Author author) {
        if (problem.listing().isFamily()) {
            // It has no cases, so anything would pass.
            throw new JudgeFault("No game of " + problem.slug() + " was drawn to judge this on");
        }
        refuse(
                author == Author.PROBLEM
                        ? objectionToCodeOf(problem, source.language())
                        : objection(source.language(), author));
        refuse(objectionToProblem(problem, source.language()));
        Limits limits = limits(problem, source.language());
        Optional<String> objection = problem.restrictions().objection(source);
        if (objection.isPresent()) {
            return open(new Language.CompileRequest(source, problem, limits, wantedClass), author, objection);
        }
        return new PartChoice(part ->
                        open(request(problem, Constants.filledIfOwn(problem, part), limits, wantedClass), author))
                .open(source);
    }

    private static Language.CompileRequest request(Problem problem, Source source, Limits limits, String wantedClass) {
        return new Language.CompileRequest(ProblemSources.withIncluded(problem, source), problem, limits, wantedClass);
    }

    /** A trial's source with a small change of the judge's own, which may run wherever the source may. */
    public Trial openChanged(Trial original, Source changed) {
        return open(original.request().withSource(changed));
    }

    Trial open(Language.CompileRequest request) {
        return open(request, Author.OTHERS);
    }

    private Trial open(Language.CompileRequest request, Author author) {
        return open(request, author, Optional.empty());
    }

    private Trial open(Language.CompileRequest request, Author author, Optional<String> objection) {
        ProblemCode code = new ProblemCode(request.problem(), java, this, author);
        return new Trial(language(request.source().language()), request, code, cores.turn(onSlow), objection);
    }

    /** For the owner's own code. */
    public Judgement judge(Problem problem, Source source, List<Case> cases) {
        try (Trial trial = open(problem, source, "", Author.OWNER)) {
            return trial.judge(cases, Trial.Extent.EACH_GROUP_TO_FIRST_FAILURE, result -> {});
        }
    }

    /** Why this machine cannot judge a language just now, if it cannot. It tries a program that does nothing. */
    public Optional<String> outage(LanguageId language) {
        Problem idle = Problem.bare(Signature.parse("String run(String stdin)"), List.of(), Problem.TextForm.STANDARD);
        Source starter =
                new Source(language.starterFile(), language, language(language).starter(idle));
        Limits limits = new Limits(10_000, 256);
        try (Trial trial = open(new Language.CompileRequest(starter, idle, limits, ""))) {
            Outcome outcome = trial.run(List.of(new Value.Text("")), limits);
            return outcome.hasAnswer() ? Optional.empty() : Optional.of(outcome.message());
        } catch (JudgeFault | Refusal e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
    }

    /** Where the reference itself must not run, an accepted solution that may stands in for it. */
    public Reference reference(Problem problem) {
        Solutions.Filed filed = Solutions.reference(problem);
        Optional<String> objection = objectionToCodeOf(problem, filed.language());
        if (objection.isPresent()) {
            filed = Solutions.standIn(problem.folder()).orElseThrow(() -> new Refusal(objection.get()));
        }
        Limits limits = limits(problem, filed.language()).scaled(REFERENCE_TIME_FACTOR);
        return new Reference(
                open(request(problem, ProblemSources.of(filed), limits, ""), Author.PROBLEM), filed.file());
    }

    /** A Java method compiled to answer with the number of steps that it took. Other code cannot be counted. */
    public Optional<Program> stepCounter(Trial trial) {
        try {
            boolean countable = trial.request().source().language() == LanguageId.JAVA && !trial.isWholeProgram();
            return countable ? Optional.of(java.compileCounting(trial.request())) : Optional.empty();
        } catch (CompileError tooLargeWithTheCounting) {
            return Optional.empty();
        }
    }

    /** Readies the compiler and a fresh worker, for a Java submission that will have these limits. */
    public void warmUpJava(Limits limits) {
        java.warmUp(limits);
    }

    /** From now on, compiles Java in a process that this command starts, which can be killed if it hangs. */
    public void compileApart(List<String> command) {
        java.compileApart(command);
    }

    /** For a quiet time: gives up what only a busy one needs. */
    public void endSpareCompilers() {
        java.endSpareCompilers();
    }

    /** The problem's generator, rules and checker. Nothing is compiled until one is asked for. */
    public ProblemCode code(Problem problem) {
        return new ProblemCode(problem, java, this, Author.PROBLEM);
    }
}
