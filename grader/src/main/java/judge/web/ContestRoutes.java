package judge.web;

import static judge.web.Route.Access.CONTESTANT;
import static judge.web.Route.Access.MEMBER;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.contest.Clics;
import judge.contest.Contest;
import judge.contest.Scoring;
import judge.contest.Standings;
import judge.contest.Terms;
import judge.contest.Times;
import judge.model.Points;
import judge.model.Value;
import judge.store.ContestEntries;
import judge.store.Contests;
import judge.store.Messages;
import judge.store.Store;
import judge.store.Submission;
import judge.usecase.ContestProgress;
import judge.usecase.contest.Doubts;
import judge.usecase.contest.Placing;
import judge.usecase.contest.TakePart;
import org.jspecify.annotations.Nullable;

/** A contest as its teams see it. Another team's verdict gets here only through the public board. */
final class ContestRoutes {
    private final Site site;
    private final Store store;
    private final ScoreboardCache boards;

    /** {@code problems} is null in a list of contests, and empty while they are a secret. */
    record Described(
            long id,
            String name,
            Scoring scoring,
            Contest.Phase phase,
            boolean frozen,
            Value start,
            long durationMillis,
            long freezeMillis,
            boolean solo,
            @Nullable List<Listed> problems) {
        static Described withProblems(RequestContext call, Contest contest) {
            return of(
                    contest,
                    call.now,
                    call.visible.tasks(contest).stream()
                            .map(task -> new Listed(task.label(), task.slug(), task.title(), task.points()))
                            .toList());
        }

        static Described of(Contest contest, long now, @Nullable List<Listed> problems) {
            Long start = contest.startsAt();
            Terms terms = contest.terms();
            return new Described(
                    contest.id(),
                    contest.name(),
                    terms.scoring(),
                    contest.phase(now),
                    contest.isFrozen(now),
                    Value.of(start == null ? null : Times.instant(start)),
                    terms.durationMillis(),
                    terms.freezeMillis(),
                    contest.isSolo(),
                    problems);
        }
    }

    record Listed(String label, String slug, String title, Points points) {}

    record Sent(@JsonUnwrapped SubmissionRoutes.Summary summary, String team) {}

    record Said(long id, String team, String question, String answer, boolean shared, String time) {
        static Said of(Messages.Message message) {
            return new Said(
                    message.id(),
                    message.team(),
                    message.question(),
                    message.answer(),
                    message.shared(),
                    Times.instant(message.changedAt()));
        }
    }

    ContestRoutes(Site site, ScoreboardCache boards) {
        this.site = site;
        this.store = site.store();
        this.boards = boards;
    }

    List<Route> routes() {
        return Stream.concat(pages().stream(), queries().stream()).toList();
    }

    private List<Route> pages() {
        return List.of(
                Route.get("/contests", MEMBER, this::list),
                Route.get(
                        "/parts/notices",
                        MEMBER,
                        call -> call.part(
                                "parts/notices",
                                "frame",
                                call.frame(call.visitor),
                                "all",
                                !call.query("all").isEmpty())),
                Route.get(
                        "/contests/{contest}",
                        CONTESTANT,
                        call -> call.page("contest", "desk", desk(call), "place", place(call))),
                Route.get(
                        "/contests/{contest}/scoreboard",
                        CONTESTANT,
                        call -> call.page("scoreboard", "contest", call.contest())),
                Route.get("/contests/{contest}/problems/{problem}", CONTESTANT, this::problem),
                Route.get(
                        "/contests/{contest}/parts/banner",
                        CONTESTANT,
                        call -> call.part(
                                "parts/banner",
                                "contest",
                                call.contest(),
                                "now",
                                call.now,
                                "messages",
                                messages(call),
                                "host",
                                call.visitor.isHost(),
                                "doubtful",
                                isDoubtful(store, call))),
                Route.get(
                        "/contests/{contest}/parts/desk",
                        CONTESTANT,
                        call -> call.part("parts/desk", "desk", desk(call), "place", place(call))),
                Route.get(
                        "/contests/{contest}/parts/messages",
                        CONTESTANT,
                        call -> call.part("parts/messages", "messages", messages(call))),
                Route.get(
                        "/contests/{contest}/parts/submissions",
                        CONTESTANT,
                        call -> call.part("parts/sent", "desk", ownSubmissions(call), "everyone", false)),
                Route.get(
                        "/contests/{contest}/parts/board",
                        CONTESTANT,
                        call -> boards.recent(call.contest(), call.now).send(call.http)));
    }

    private List<Route> queries() {
        return List.of(
                Route.get(
                        "/api/contests/{contest}/standings",
                        CONTESTANT,
                        call -> call.json(standings(call).text())),
                Route.get(
                        "/api/contests",
                        MEMBER,
                        call -> call.json(call.visible.contests().stream()
                                .map(contest -> Described.of(contest, call.now, null))
                                .toList())),
                Route.get(
                        "/api/contests/{contest}",
                        CONTESTANT,
                        call -> call.json(Described.withProblems(call, call.contest()))),
                Route.get(
                        "/api/contests/{contest}/problems/{problem}",
                        CONTESTANT,
                        call -> call.json(workspace(call).statement())),
                Route.get(
                        "/api/contests/{contest}/scoreboard",
                        CONTESTANT,
                        call -> call.json(Clics.scoreboard(call.contest(), standings(call), call.now))),
                Route.get("/api/contests/{contest}/submissions", CONTESTANT, this::submissions),
                Route.get(
                        "/api/contests/{contest}/messages",
                        CONTESTANT,
                        call -> call.json(messages(call).stream().map(Said::of).toList())),
                Route.post("/api/contests/{contest}/questions", CONTESTANT, call -> {
                    new TakePart(store, call.contest(), call.visitor.member()).ask(call.body.text());
                    call.json(Map.of());
                }));
    }

    private void list(RequestContext call) {
        List<Contest> own = call.visible.contests();
        Set<Long> ids = own.stream().map(Contest::id).collect(Collectors.toSet());
        call.page(
                "contests",
                "contests",
                own,
                "others",
                call.visible.all().stream()
                        .filter(one -> !ids.contains(one.id()) && call.visible.maySit(one))
                        .toList());
    }

    private Desk ownSubmissions(RequestContext call) {
        return call.desk(new ContestEntries(store).ofTeam(call.contest().id(), call.visitor.member()));
    }

    private Desk desk(RequestContext call) {
        Contest contest = call.contest();
        Desk plain = ownSubmissions(call);
        return !plain.hasScores()
                ? plain
                : new Desk(
                        contest,
                        call.now,
                        call.visitor,
                        plain.tasks(),
                        plain.submissions(),
                        ContestProgress.of(store, call.visitor.member()).stream()
                                .filter(one -> one.solved() && one.contest().id() == contest.id())
                                .map(ContestProgress::slug)
                                .collect(Collectors.toSet()));
    }

    /** Empty until the contest is finished. */
    private Optional<Placing> place(RequestContext call) {
        return call.contest().phase(call.now) == Contest.Phase.FINISHED
                ? Placing.of(call.contest(), standings(call), call.visitor.member())
                : Optional.empty();
    }

    /** Until the contest is finished, a judge error could be a frozen verdict. */
    static boolean isDoubtful(Store store, RequestContext call) {
        return call.contest().phase(call.now) == Contest.Phase.FINISHED
                && Doubts.of(store, call.contest()).any();
    }

    /** Once the contest is finished, this is practice that goes on from the contest's draft. */
    private void problem(RequestContext call) {
        Contest contest = call.contest();
        String slug = call.visible.task(contest, call.http.pathParam("problem")).slug();
        if (contest.phase(call.now) == Contest.Phase.FINISHED && !contest.isImported() && call.visitor.mayPractise()) {
            call.page(
                    "workspace",
                    "work",
                    new Workspace(site.judge(), call.problem(slug), null, slug),
                    "upsolved",
                    contest);
        } else {
            call.page("workspace", "work", workspace(call));
        }
    }

    private List<Messages.Message> messages(RequestContext call) {
        return call.visible.cache().messages(call.contest(), call.visitor.member());
    }

    private Workspace workspace(RequestContext call) {
        Contests.Task task = call.visible.openTask(call.contest(), call.http.pathParam("problem"));
        return new Workspace(site.judge(), store.bundles().get(task.bundle()).problem(), call.contest(), task.label());
    }

    private Standings standings(RequestContext call) {
        return boards.visible(call.contest(), call.now);
    }

    private void submissions(RequestContext call) {
        long contest = call.contest().id();
        List<Submission> seen = call.visitor.isHost()
                ? new ContestEntries(store).latest(contest, Integer.MAX_VALUE)
                : new ContestEntries(store).ofTeam(contest, call.visitor.member());
        call.json(seen.stream()
                .map(one -> new Sent(SubmissionRoutes.Summary.of(one), one.teamName()))
                .toList());
    }
}
