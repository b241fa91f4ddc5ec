package judge.web;

import static judge.web.RequestBody.required;
import static judge.web.Route.Access.CONTESTANT;
import static judge.web.Route.Access.MEMBER;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.Map;
import judge.contest.Clics;
import judge.contest.Contest;
import judge.contest.Scoring;
import judge.contest.Standings;
import judge.contest.Terms;
import judge.contest.Times;
import judge.model.Notation;
import judge.model.Value;
import judge.store.Contests;
import judge.store.Messages;
import judge.store.Store;
import judge.store.Submission;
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
            @Nullable List<Listed> problems) {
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
                    problems);
        }
    }

    record Listed(String label, String slug, String title, int points) {}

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

    record Written(@Nullable String text) {
        static String in(RequestContext call) {
            return required(call.body.as(Written.class).text(), "text");
        }
    }

    ContestRoutes(Site site, ScoreboardCache boards) {
        this.site = site;
        this.store = site.store();
        this.boards = boards;
    }

    List<Route> routes() {
        return List.of(
                Route.get("/contests", MEMBER, call -> call.page("contests", "contests", call.visible.contests())),
                Route.get("/contests/{contest}", CONTESTANT, call -> call.page("contest", "desk", desk(call))),
                Route.get(
                        "/contests/{contest}/scoreboard",
                        CONTESTANT,
                        call -> call.page("scoreboard", "contest", call.contest())),
                Route.get(
                        "/contests/{contest}/problems/{problem}",
                        CONTESTANT,
                        call -> call.page("workspace", "work", workspace(call))),
                Route.get("/contests/{contest}/parts/banner", CONTESTANT, this::banner),
                Route.get(
                        "/contests/{contest}/parts/desk",
                        CONTESTANT,
                        call -> call.part("parts/desk", "desk", desk(call))),
                Route.get(
                        "/contests/{contest}/parts/messages",
                        CONTESTANT,
                        call -> call.part("parts/messages", "messages", messages(call))),
                Route.get(
                        "/contests/{contest}/parts/submissions",
                        CONTESTANT,
                        call -> call.part("parts/sent", "desk", desk(call), "everyone", false)),
                Route.get("/contests/{contest}/parts/board", CONTESTANT, this::board),
                Route.get(
                        "/api/contests",
                        MEMBER,
                        call -> call.json(call.visible.contests().stream()
                                .map(contest -> Described.of(contest, call.now, null))
                                .toList())),
                Route.get("/api/contests/{contest}", CONTESTANT, this::describe),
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
                    store.messages().ask(call.contest().id(), call.visitor.member(), Written.in(call));
                    call.json(Map.of());
                }));
    }

    private Desk desk(RequestContext call) {
        return call.desk(store.submissions().inContest(call.contest().id(), call.visitor.member()));
    }

    private List<Messages.Message> messages(RequestContext call) {
        return call.visible.cache().messages(call.contest(), call.visitor.member());
    }

    private Workspace workspace(RequestContext call) {
        Contests.Task task = call.visible.task(call.contest(), call.http.pathParam("problem"));
        return new Workspace(site.judge(), store.bundles().get(task.bundle()).problem(), call.contest(), task.label());
    }

    /** The host's banner may be on the projector, so it has no private answer. */
    private void banner(RequestContext call) {
        boolean host = call.visitor.isHost();
        List<Messages.Message> messages = messages(call);
        long unanswered =
                messages.stream().filter(message -> message.answer().isEmpty()).count();
        String news = host && unanswered > 0
                ? Notation.count(unanswered, "question") + " to answer"
                : messages.stream()
                        .filter(message -> message.shared() || !host)
                        .filter(message -> !message.answer().isEmpty())
                        .map(message -> (message.question().isEmpty() ? "" : "Answer: ") + message.answer())
                        .findFirst()
                        .orElse("");
        call.part(
                "parts/banner",
                "contest",
                call.contest(),
                "now",
                call.now,
                "news",
                call.contest().phase(call.now) == Contest.Phase.FINISHED ? "" : news,
                "link",
                "/contests/" + call.contest().id() + (host ? "/host" : ""));
    }

    private Standings standings(RequestContext call) {
        ScoreboardCache.Board board = boards.of(call.contest());
        return call.contest().phase(call.now) == Contest.Phase.WAITING
                ? ScoreboardCache.blank(board.history())
                : board.standings();
    }

    private void board(RequestContext call) {
        (call.contest().phase(call.now) == Contest.Phase.WAITING
                        ? ScoreboardCache.html(standings(call))
                        : boards.recent(call.contest()))
                .send(call.http);
    }

    private void describe(RequestContext call) {
        List<Listed> problems = call.visible.tasks(call.contest()).stream()
                .map(task -> new Listed(task.label(), task.slug(), task.title(), task.points()))
                .toList();
        call.json(Described.of(call.contest(), call.now, problems));
    }

    private void submissions(RequestContext call) {
        long contest = call.contest().id();
        List<Submission> seen = call.visitor.isHost()
                ? store.submissions().inContest(contest, Integer.MAX_VALUE)
                : store.submissions().inContest(contest, call.visitor.member());
        call.json(seen.stream()
                .map(one -> new Sent(SubmissionRoutes.Summary.of(one), one.accountName()))
                .toList());
    }
}
