package judge.queue;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.classroom.Finding;
import judge.contest.Scoring;
import judge.judging.CaseResult;
import judge.judging.GroupResult;
import judge.judging.Judge;
import judge.judging.Judgement;
import judge.judging.JudgementJson;
import judge.judging.Trial;
import judge.language.SourceFiles;
import judge.model.Case;
import judge.model.Group;
import judge.model.JudgeFault;
import judge.model.LanguageId;
import judge.model.Limits;
import judge.model.Refusal;
import judge.model.Source;
import judge.model.Verdict;
import judge.practice.Coach;
import judge.practice.CounterexampleSearch;
import judge.problem.JsonText;
import judge.store.Account;
import judge.store.Bundles;
import judge.store.Judgings;
import judge.store.Kind;
import judge.store.Store;
import org.jspecify.annotations.Nullable;

/** Does what a job's kind asks for, on the version of the problem that it names. */
public final class JobRunner implements Crew.Work {
    /** A solution that is quicker than this is not worth a write for each group. */
    private static final long PROGRESS_NANOS = 200_000_000;

    private final Store store;
    private final Judge judge;
    private final String unsafeReason;
    private final AtomicReference<@Nullable Limits> likely;

    /** {@code unsafeReason} says why other people's Python and C++ must not be run; empty if they may be. */
    public JobRunner(Store store, Judge judge, String unsafeReason) {
        this.store = store;
        this.judge = judge;
        this.unsafeReason = unsafeReason;
        this.likely = new AtomicReference<>(new Limits(0, 256));
    }

    @Override
    public void prepare() {
        Limits limits = likely.getAndSet(null);
        if (limits != null) {
            judge.warmUpJava(limits);
        }
        judge.relax();
    }

    @Override
    public Judgings.Decision decide(Judgings.Job job, Consumer<String> progress) {
        LanguageId language = LanguageId.named(job.language()).orElseThrow();
        if (language != LanguageId.JAVA
                && !unsafeReason.isEmpty()
                && (job.accountId() != Account.HOST.id() || job.kind() == Kind.GRADE)) {
            return fault(job, unsafeReason);
        }
        Bundles.Bundle bundle = store.bundles().get(job.bundle());
        String text = store.submissions().source(job.submissionId());
        // A class's files were cleaned when they were read. The rest is stored as it was typed.
        Source source = job.kind() == Kind.GRADE
                ? new Source(job.fileName(), language, text)
                : SourceFiles.decode(job.fileName(), text.getBytes(UTF_8), language);
        Trial trial = judge.open(bundle.problem(), source, "");
        Coach coach = new Coach(judge, trial, bundle.cases());
        try {
            return switch (job.kind()) {
                case PRACTICE -> practice(trial, coach, bundle.cases(), progress);
                case CONTEST -> contest(trial, bundle.cases(), job.scoring() == Scoring.IOI);
                case RUN -> new OwnRun(judge, trial, job.contestId() != null).decide(bundle.cases(), job.input());
                case GROWTH -> growth(trial, coach);
                case GRADE -> grade(trial, coach, bundle.cases());
            };
        } finally {
            // Taking a sandbox down takes a while, and the verdict need not wait for it.
            Thread cleaner = new Thread(
                    () -> {
                        trial.close();
                        coach.close();
                    },
                    "clean-up");
            cleaner.setDaemon(true);
            cleaner.start();
            if (language == LanguageId.JAVA) {
                likely.set(judge.limits(bundle.problem(), language));
            }
        }
    }

    private static Judgings.Decision practice(Trial trial, Coach coach, List<Case> cases, Consumer<String> progress) {
        Judgement judgement =
                trial.judge(cases, Trial.Extent.EACH_GROUP_TO_FIRST_FAILURE, new Tally(trial, cases, progress));
        Map<String, Object> json = JudgementJson.of(judgement);
        if (judgement.verdict() == Verdict.TLE || CounterexampleSearch.isWrong(judgement.verdict())) {
            // The verdict is shown while the search for its cause goes on.
            progress.accept(JsonText.of(JsonText.object("preliminary", json)));
            try {
                coach.lesson(judgement)
                        .ifPresent(lesson -> json.put("counterexample", lesson.toJson(judgement.problem())));
                coach.reach(judgement).ifPresent(reach -> json.put("reach", reach));
            } catch (Refusal | JudgeFault e) {
                json.put(
                        "notes",
                        Stream.concat(judgement.notes().stream(), Stream.of(Coach.apology(e)))
                                .toList());
            }
        }
        return decision(judgement, json);
    }

    /** A verdict that the samples decided can be explained to its team, as nothing in it comes from a hidden case. */
    private static Judgings.Decision contest(Trial trial, List<Case> cases, boolean byGroup) {
        List<CaseResult> results = new ArrayList<>();
        Judgement judgement = trial.judge(
                cases,
                byGroup ? Trial.Extent.EACH_GROUP_TO_FIRST_FAILURE : Trial.Extent.TO_FIRST_FAILURE,
                results::add);
        Map<String, Object> json = JudgementJson.of(judgement);
        Optional<CaseResult> deciding =
                judgement.failure().or(() -> results.stream().reduce((earlier, later) -> later));
        json.put(
                "decidedBySamples",
                judgement.verdict() != Verdict.JE
                        && deciding.map(result -> result.testCase().group().equals(Group.SAMPLE))
                                .orElse(true));
        return decision(judgement, json);
    }

    private static Judgings.Decision growth(Trial trial, Coach coach) {
        Judgement judgement = trial.judge(List.of(), Trial.Extent.TO_FIRST_FAILURE, result -> {});
        return decision(
                judgement,
                judgement.verdict() == Verdict.AC
                        ? JsonText.object("growth", coach.growth(size -> {}).toJson())
                        : JudgementJson.of(judgement));
    }

    private static Judgings.Decision grade(Trial trial, Coach coach, List<Case> cases) {
        Finding finding = Finding.of(trial, cases, coach);
        return new Judgings.Decision(finding.verdict(), finding.score(), Map.of(), finding.toJson());
    }

    static Judgings.Decision decision(Judgement judgement, Map<String, Object> json) {
        if (judgement.verdict() == Verdict.CE) {
            Source source = judgement.assignment().source();
            SourceFiles.mistakenFor(source)
                    .ifPresent(seeming -> json.put(
                            "notes",
                            List.of("This was sent as " + source.language().title() + ", but looks like "
                                    + seeming.title() + ". Choose that language, and send it there.")));
        }
        return new Judgings.Decision(
                judgement.verdict(),
                judgement.score(),
                judgement.groups().stream()
                        .collect(Collectors.toMap(group -> group.group().name(), GroupResult::score)),
                JsonText.of(json));
    }

    static Judgings.Decision fault(Judgings.Job job, String reason) {
        return new Judgings.Decision(
                Verdict.JE,
                0,
                Map.of(),
                job.kind() == Kind.GRADE
                        ? Finding.unjudged(reason).toJson()
                        : JsonText.of(JsonText.object(
                                "verdict",
                                Verdict.JE.name(),
                                "score",
                                0,
                                "message",
                                reason,
                                "groups",
                                List.of(),
                                "cases",
                                List.of())));
    }

    /** Counts each group's cases as they are judged, and reports them now and then. */
    private static final class Tally implements Consumer<CaseResult> {
        private final Map<String, Map<String, Object>> groups = new LinkedHashMap<>();
        private final Consumer<String> progress;
        private long reportedAt = System.nanoTime();

        Tally(Trial trial, List<Case> cases, Consumer<String> progress) {
            this.progress = progress;
            for (Group group : trial.assignment().problem().groups()) {
                long size = cases.stream()
                        .filter(one -> one.group().equals(group.name()))
                        .count();
                groups.put(
                        group.name(),
                        JsonText.object("name", group.name(), "maxScore", group.points(), "size", size, "passed", 0));
            }
        }

        @Override
        public void accept(CaseResult result) {
            Map<String, Object> group =
                    requireNonNull(groups.get(result.testCase().group()));
            group.put(
                    result.passed() ? "passed" : "verdict",
                    result.passed()
                            ? result.testCase().index()
                            : result.verdict().name());
            if (System.nanoTime() - reportedAt > PROGRESS_NANOS) {
                progress.accept(JsonText.of(JsonText.object("progress", groups.values())));
                reportedAt = System.nanoTime();
            }
        }
    }
}
