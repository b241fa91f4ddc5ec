package judge.web;

import static judge.web.RequestBody.required;
import static judge.web.Route.Access.MEMBER;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import judge.contest.Contest;
import judge.contest.Times;
import judge.model.LanguageId;
import judge.model.Notation;
import judge.model.Refusal;
import judge.model.Source;
import judge.model.Verdict;
import judge.store.Account;
import judge.store.Contests;
import judge.store.HandIns;
import judge.store.Kind;
import judge.store.Submission;
import judge.store.Submissions;
import judge.usecase.Intake;
import judge.usecase.StoredResults;
import judge.usecase.contest.TakePart;
import judge.usecase.course.Coursework;
import org.jspecify.annotations.Nullable;

/** Takes sources in, and tells what became of them. */
final class SubmissionRoutes {

    private static final int LONGEST_WAIT_SECONDS = 30;

    private final Site site;
    private final Submissions submissions;
    private final Intake intake;
    private final HandInRoutes handIns;
    private final Throttle throttle =
            new Throttle(30, Duration.ofSeconds(2), "You are sending code too fast. Wait a few seconds.");

    record Sent(
            @Nullable String problem,
            @Nullable String language,
            @Nullable String source,
            @Nullable String contest,
            @Nullable String assignment,
            @Nullable String key) {}

    record OwnInput(@Nullable String input) {}

    record Stored(long id) {}

    record Code(long id, LanguageId language, String source) {}

    /** The verdict is null until there is one, and for a run, a growth study or a hand-in, whose result has its own. */
    record Summary(
            long id,
            Submission.State status,
            String problem,
            LanguageId language,
            String time,
            @Nullable Verdict verdict) {
        static Summary of(Submission submission) {
            boolean scratch = submission.kind() == Kind.RUN
                    || submission.kind() == Kind.GROWTH
                    || submission.kind().isCoursework();
            return new Summary(
                    submission.id(),
                    submission.state(),
                    submission.problem(),
                    submission.language(),
                    Times.instant(submission.receivedAt()),
                    scratch ? null : submission.verdict());
        }
    }

    record Told(
            @JsonUnwrapped Summary summary,
            @JsonUnwrapped @Nullable Record result) {}

    SubmissionRoutes(Site site, HandInRoutes handIns) {
        this.handIns = handIns;
        this.site = site;
        this.intake = new Intake(site.store(), site.languages());
        this.submissions = site.store().submissions();
    }

    List<Route> routes() {
        return List.of(
                Route.post("/api/submissions", MEMBER, call -> take(call, Kind.PRACTICE)),
                Route.post("/api/runs", MEMBER, call -> take(call, Kind.RUN)),
                Route.post("/api/growth", Route.Access.PRACTICE, call -> take(call, Kind.GROWTH)),
                Route.post("/api/fixes", Route.Access.PRACTICE, call -> take(call, Kind.FIX)),
                Route.post("/api/causes", Route.Access.PRACTICE, call -> take(call, Kind.CAUSE)),
                Route.get("/submissions/{submission}", MEMBER, this::page),
                Route.get("/api/submissions/{submission}", MEMBER, this::report),
                Route.get("/api/submissions/{submission}/source", MEMBER, call -> {
                    Submission own = withCode(call);
                    call.json(new Code(own.id(), own.language(), submissions.source(own.id())));
                }));
    }

    private void take(RequestContext call, Kind asked) {
        Account account = call.visitor.member();
        Sent sent = call.body.as(Sent.class);
        String key = sent.key();
        HandInRoutes.checkKey(key);
        if (sent.assignment() != null && sent.contest() != null) {
            throw new Refusal("Give either 'assignment' or 'contest'.");
        }
        if (sent.assignment() != null && asked == Kind.PRACTICE) {
            handIns.fromEditor(
                    call,
                    call.course.assignment(sent.assignment()),
                    required(sent.problem(), "problem"),
                    source(sent),
                    key);
            return;
        }
        long id = submissions.withKey(account, key).orElseGet(() -> {
            Intake.Request request = request(call, asked, sent);
            Optional<TakePart> part = Optional.of(request)
                    .filter(one -> one.kind() == Kind.CONTEST)
                    .map(one ->
                            new TakePart(site.store(), call.visible.contest(String.valueOf(one.contestId())), account));
            part.ifPresent(team -> team.requireMaySubmit(call.now));
            Submissions.Draft draft = intake.admit(request);
            if (!account.isHost()) {
                throttle.take(account.id());
            }
            return part.map(team -> site.dispatcher().hurry(team.submit(draft)))
                    .orElseGet(() -> site.dispatcher().submit(draft));
        });
        call.http.status(202).header("Location", "/api/submissions/" + id);
        call.json(new Stored(id));
    }

    private Intake.Request request(RequestContext call, Kind asked, Sent sent) {
        if (sent.assignment() != null && asked == Kind.RUN) {
            Coursework work = call.course.assignment(sent.assignment());
            String slug = work.problem(required(sent.problem(), "problem")).slug();
            call.access.requireOpenIn(work, slug);
            return new Intake.Request(
                    Kind.TRYOUT,
                    call.visitor.member(),
                    null,
                    work.version(slug).bundle(),
                    source(sent),
                    call.body.as(OwnInput.class).input(),
                    sent.key(),
                    call.now);
        }
        if ((asked == Kind.FIX || asked == Kind.CAUSE) && sent.contest() != null) {
            throw new Rejection(
                    403, "No fix or cause is looked for in a contest. Try the problem under Problems once it is over.");
        }
        Contest contest = asked == Kind.GROWTH || sent.contest() == null ? null : call.visible.contest(sent.contest());
        if (contest == null) {
            call.visible.requirePractice();
        }
        String problem = required(sent.problem(), "problem");
        String bundle = contest == null
                ? intake.bundleOf(call.problem(problem))
                : call.visible.openTask(contest, problem).bundle();
        return new Intake.Request(
                contest != null && asked == Kind.PRACTICE ? Kind.CONTEST : asked,
                call.visitor.member(),
                contest == null ? null : contest.id(),
                bundle,
                source(sent),
                asked == Kind.RUN ? call.body.as(OwnInput.class).input() : null,
                sent.key(),
                call.now);
    }

    static Source source(Sent sent) {
        LanguageId language = LanguageId.named(required(sent.language(), "language"))
                .orElseThrow(() ->
                        new Refusal("The field 'language' must be " + Notation.listed(LanguageId.codes(), "or") + "."));
        return new Source(language.starterFile(), language, required(sent.source(), "source"));
    }

    /** Someone else's submission is answered as one that does not exist. */
    private Submission own(RequestContext call) {
        Submission found = submissions
                .find(call.id("submission"))
                .filter(one -> call.visitor.isHost()
                        || one.accountId() == call.visitor.member().id())
                // A class's files are under the host's account, which the machine's user has without signing in.
                .filter(one -> call.visitor.signedIn() || !one.kind().isCoursework())
                .orElseThrow(() -> new Rejection(404, "There is no such submission."));
        if (!found.kind().isCoursework() && found.contestId() == null) {
            call.visible.requirePractice();
            call.access.requireOpen(found.problem());
        }
        return found;
    }

    /** The same, for showing its code. A verdict outlasts the closing of its problem, and code does not. */
    private Submission withCode(RequestContext call) {
        Submission found = own(call);
        if (found.contestId() != null) {
            Contest contest = call.visible.contest(String.valueOf(found.contestId()));
            call.access.requireOpenIn(contest, call.visible.task(contest, found.problem()));
        } else if (found.kind() == Kind.HAND_IN) {
            call.access.requireOpenIn(handIns.assignmentOf(call, found), found.problem());
        } else if (found.kind() == Kind.TRYOUT) {
            call.access.requireOpenForRun(found.problem());
        }
        return found;
    }

    private void page(RequestContext call) {
        Submission sent = withCode(call);
        Optional<Long> assignment = new HandIns(site.store()).assignmentOf(sent.id());
        if (assignment.isPresent()) {
            call.http.redirect("/assignments/" + assignment.get());
            return;
        }
        Contest contest = sent.contestId() == null ? null : call.visible.contest(String.valueOf(sent.contestId()));
        Optional<Contests.Task> task = Optional.ofNullable(contest).map(one -> call.visible.task(one, sent.problem()));
        boolean isOwn = sent.accountId() == call.visitor.member().id();
        String editor = (contest == null ? "" : "/contests/" + contest.id()) + "/problems/"
                + task.map(Contests.Task::label).orElse(sent.problem()) + "#submission-" + sent.id();
        call.page(
                "submission",
                "shown",
                new SubmissionPage(
                        "Submission " + sent.id(),
                        task.map(one -> one.label() + ". " + one.title()).orElse(sent.problem()),
                        sent.teamName(),
                        Instant.ofEpochMilli(sent.receivedAt()),
                        sent.language(),
                        submissions.source(sent.id()),
                        "/api/submissions/" + sent.id(),
                        isOwn ? editor : "",
                        contest));
    }

    private void report(RequestContext call) {
        Submission submission = own(call);
        long id = submission.id();
        String wait = Objects.requireNonNullElse(call.http.queryParam("wait"), "0");
        if (!wait.matches("\\d{1,6}(\\.\\d{1,3})?")) {
            throw new Refusal("'wait' must be a number of seconds.");
        }
        if (!submission.isDone() && !wait.equals("0")) {
            site.verdicts()
                    .await(
                            id,
                            () -> submissions.find(id).map(Submission::isDone).orElse(true),
                            Duration.ofMillis(
                                    Math.round(1000 * Math.min(LONGEST_WAIT_SECONDS, Double.parseDouble(wait)))));
            submission = own(call);
        }
        call.json(new Told(Summary.of(submission), result(call, submission)));
    }

    private @Nullable Record result(RequestContext call, Submission submission) {
        StoredResults results = new StoredResults(site.store());
        if (submission.kind() == Kind.HAND_IN) {
            return handIns.result(call, submission);
        }
        if (submission.kind() == Kind.TRYOUT) {
            return results.ofBlindRun(submission).orElse(null);
        }
        if (submission.contestId() == null) {
            return results.inFull(submission);
        }
        Contest contest = call.visible.contest(String.valueOf(submission.contestId()));
        boolean isOver = contest.phase(call.now) == Contest.Phase.FINISHED || call.visitor.isHost();
        if (isOver
                && call.visitor.mayPractise()
                && !call.access.isShutIn(contest, call.visible.task(contest, submission.problem()))) {
            return results.inFull(submission);
        }
        return results.forContestant(submission, contest.terms().scoring()).orElse(null);
    }
}
