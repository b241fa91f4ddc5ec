package judge.app.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import judge.contest.rules.ContestResult;
import judge.contest.rules.Scoring;
import judge.contest.store.Contests;
import judge.engine.files.JsonRecords;
import judge.engine.files.JsonText;
import judge.engine.judging.CaseResult;
import judge.engine.judging.GroupResult;
import judge.engine.judging.Judge;
import judge.engine.judging.Judgement;
import judge.engine.judging.JudgementReport;
import judge.engine.language.SourceFiles;
import judge.engine.model.Case;
import judge.engine.model.Group;
import judge.engine.model.LanguageId;
import judge.engine.model.Limits;
import judge.engine.model.Points;
import judge.engine.model.Source;
import judge.engine.model.Verdict;
import judge.engine.problem.Problem;
import judge.marking.GradeClass;
import judge.marking.findings.Finding;
import judge.marking.findings.InspectionOptions;
import judge.platform.queue.QueueWorker;
import judge.platform.store.Bundles;
import judge.platform.store.Jobs;
import judge.platform.store.Store;
import judge.practice.PartialResult;
import judge.practice.Result;
import judge.practice.Run;
import judge.practice.Solution;
import judge.practice.Submit;
import org.jspecify.annotations.Nullable;

/** Hands a job to the use case for its kind, on the version of the problem that it names. */
public final class JobRunner implements QueueWorker.Work {
    /** A solution that is quicker than this is not worth a write for each group. */
    private static final long PROGRESS_NANOS = 200_000_000;

    private final Store store;
    private final Judge judge;
    private final AtomicReference<@Nullable Limits> likely = new AtomicReference<>(new Limits(0, 256));

    public JobRunner(Store store, Judge judge) {
        this.store = store;
        this.judge = judge;
    }

    @Override
    public void prepare() {
        Limits limits = likely.getAndSet(null);
        if (limits != null) {
            judge.warmUpJava(limits);
        }
        judge.endSpareCompilers();
    }

    @Override
    public Optional<String> outage(LanguageId language) {
        return judge.outage(language);
    }

    @Override
    public Jobs.Decision decide(Jobs.Job job, Consumer<String> progress, Runnable onSlow) {
        return decide(judge.tellingOfSlowness(onSlow), job, progress);
    }

    private Jobs.Decision decide(Judge judge, Jobs.Job job, Consumer<String> progress) {
        Optional<String> objection = judge.objection(job.language(), job.author());
        if (objection.isPresent()) {
            return fault(job, objection.get());
        }
        Bundles.Bundle bundle = store.bundles().get(job.bundle());
        objection = judge.objectionToProblem(bundle.problem(), job.language());
        if (objection.isPresent()) {
            return fault(job, objection.get());
        }
        String text = store.submissions().source(job.submissionId());
        // A class's files were cleaned when they were read. The rest is stored as it was typed.
        Source source = job.kind().isMarked()
                ? new Source(job.fileName(), job.language(), text)
                : SourceFiles.decode(job.fileName(), text.getBytes(UTF_8), job.language());
        Solution solution = new Solution(bundle.problem(), source, "", job.author());
        try {
            return switch (job.kind()) {
                case PRACTICE, CAUSE -> practice(judge, solution, bundle.cases(), Set.of(), progress);
                case FIX -> practice(judge, solution, bundle.cases(), Set.of(Submit.Extra.FIX), progress);
                case CONTEST ->
                    contest(
                            judge,
                            solution,
                            bundle.cases(),
                            new Contests(store)
                                    .get(requireNonNull(job.contestId()))
                                    .format()
                                    .scoring());
                case RUN -> run(judge, new Run.Request(solution, job.input(), job.contestId() != null));
                case TRYOUT -> run(judge, new Run.Request(solution, job.input(), true));
                case GROWTH -> growth(judge, solution, bundle.cases());
                case GRADE, HAND_IN, MARK, MEND ->
                    found(GradeClass.judgeFile(judge, bundle.problem(), source, bundle.cases(), options(job)));
            };
        } finally {
            if (job.language() == LanguageId.JAVA) {
                likely.set(judge.limits(bundle.problem(), LanguageId.JAVA));
            }
        }
    }

    private static InspectionOptions options(Jobs.Job job) {
        return job.input() == null ? InspectionOptions.PLAIN : JsonRecords.read(job.input(), InspectionOptions.class);
    }

    private static Jobs.Decision practice(
            Judge judge, Solution solution, List<Case> cases, Set<Submit.Extra> extras, Consumer<String> progress) {
        Submit.Submitted submitted = new Submit(judge)
                .submit(
                        Submit.Request.forPractice(solution, cases, false, extras),
                        new Reporter(solution.problem(), cases, progress));
        return scored(submitted.judgement(), submitted.result());
    }

    private static Jobs.Decision contest(Judge judge, Solution solution, List<Case> cases, Scoring scoring) {
        Submit.Submitted submitted = new Submit(judge)
                .submit(Submit.Request.forContest(solution, cases, scoring.scoresGroups()), Submit.Listener.NONE);
        return scored(
                submitted.judgement(),
                new ContestResult(JudgementReport.of(submitted.judgement()), submitted.decidedBySamples()));
    }

    private static Jobs.Decision run(Judge judge, Run.Request request) {
        try {
            Run.Ran ran = new Run(judge).run(request);
            return unscored(ran.verdict(), ran.result());
        } catch (Run.BadInput e) {
            return unscored(Verdict.CE, new Result.RefusedInput(e.getMessage()));
        }
    }

    private static Jobs.Decision growth(Judge judge, Solution solution, List<Case> cases) {
        Result result = new Submit(judge).studyGrowth(solution, cases);
        return unscored(
                result instanceof Result.VerdictOnly failed ? failed.report().verdict() : Verdict.AC, result);
    }

    private static Jobs.Decision found(Finding finding) {
        return new Jobs.Decision(finding.verdict(), finding.score(), Points.of(100), Map.of(), finding.toJson());
    }

    private static Jobs.Decision scored(Judgement judgement, Record result) {
        Map<String, Double> groups = judgement.groups().stream()
                .collect(Collectors.toMap(group -> group.group().name(), GroupResult::score));
        Points most = judgement.problem().maxScore();
        return new Jobs.Decision(judgement.verdict(), judgement.score(), most, groups, JsonText.of(result));
    }

    private static Jobs.Decision unscored(Verdict verdict, Result result) {
        return new Jobs.Decision(verdict, Points.NONE, Points.of(100), Map.of(), JsonText.of(result));
    }

    @Override
    public Jobs.Decision fault(Jobs.Job job, String reason) {
        return job.kind().isMarked() ? found(Finding.unjudged(reason)) : QueueWorker.Work.super.fault(job, reason);
    }

    /** Counts each group's cases as they are judged, and reports them now and then. */
    private static final class Reporter implements Submit.Listener {
        private final Map<String, PartialResult.Tally> groups = new LinkedHashMap<>();
        private final Consumer<String> progress;
        private PartialResult.@Nullable Decided decided;
        private long reportedAt = System.nanoTime();

        Reporter(Problem problem, List<Case> cases, Consumer<String> progress) {
            this.progress = progress;
            for (Group group : problem.groups()) {
                long size = group.among(cases).size();
                groups.put(
                        group.name(), new PartialResult.Tally(group.name(), Points.of(group.points()), size, 0, null));
            }
        }

        @Override
        public void caseJudged(CaseResult result) {
            groups.computeIfPresent(result.testCase().group(), (name, tally) -> tally.after(result));
            if (System.nanoTime() - reportedAt > PROGRESS_NANOS) {
                report();
            }
        }

        @Override
        public void decided(CaseResult failure) {
            decided = new PartialResult.Decided(failure.verdict(), failure.message());
            report();
        }

        private void report() {
            progress.accept(JsonText.of(new PartialResult(List.copyOf(groups.values()), decided, null)));
            reportedAt = System.nanoTime();
        }

        @Override
        public void seekingCause(Judgement judgement) {
            progress.accept(JsonText.of(new PartialResult(null, null, JudgementReport.of(judgement))));
        }
    }
}
