package judge.web;

import static judge.web.Route.Access.CONTESTANT;
import static judge.web.Route.Access.MEMBER;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import judge.contest.Clics;
import judge.contest.Contest;
import judge.contest.Standings;
import judge.contest.Times;
import judge.model.Notation;
import judge.model.Value;
import judge.problem.JsonText;
import judge.store.Contests;
import judge.store.Messages;
import judge.store.Store;
import judge.store.Submission;

/** A contest as its teams see it. Another team's verdict gets here only through the public board. */
final class ContestRoutes {
    private final Site site;
    private final Store store;
    private final Boards boards;

    ContestRoutes(Site site, Boards boards) {
        this.site = site;
        this.store = site.store();
        this.boards = boards;
    }

    List<Route> routes() {
        return List.of(
                Route.get("/contests", MEMBER, call -> call.page("contests", "contests", call.ownContests())),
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
                        call -> call.json(call.ownContests().stream()
                                .map(contest -> toJson(contest, call.now))
                                .toList())),
                Route.get("/api/contests/{contest}", CONTESTANT, this::describe),
                Route.get(
                        "/api/contests/{contest}/problems/{problem}",
                        CONTESTANT,
                        call -> call.json(workspace(call).toJson())),
                Route.get(
                        "/api/contests/{contest}/scoreboard",
                        CONTESTANT,
                        call -> call.json(Clics.scoreboard(call.contest(), standings(call), call.now))),
                Route.get("/api/contests/{contest}/submissions", CONTESTANT, this::submissions),
                Route.get(
                        "/api/contests/{contest}/messages",
                        CONTESTANT,
                        call -> call.json(messages(call).stream()
                                .map(ContestRoutes::toJson)
                                .toList())),
                Route.post("/api/contests/{contest}/questions", CONTESTANT, call -> {
                    store.messages().ask(call.contest().id(), call.visitor.member(), call.text("text"));
                    call.json(Map.of());
                }));
    }

    private Desk desk(Call call) {
        return call.desk(store.submissions().inContest(call.contest().id(), call.visitor.member()));
    }

    private List<Messages.Message> messages(Call call) {
        return call.lookups.messages(call.contest(), call.visitor.member());
    }

    private Workspace workspace(Call call) {
        Contests.Task task = call.task(call.contest(), call.http.pathParam("problem"));
        return new Workspace(site.judge(), store.bundles().get(task.bundle()).problem(), call.contest(), task.label());
    }

    /** The host's banner may be on the projector, so it has no private answer. */
    private void banner(Call call) {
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

    private Standings standings(Call call) {
        Boards.Board board = boards.of(call.contest());
        return call.contest().phase(call.now) == Contest.Phase.WAITING
                ? Boards.blank(board.history())
                : board.standings();
    }

    private void board(Call call) {
        (call.contest().phase(call.now) == Contest.Phase.WAITING
                        ? Boards.html(standings(call))
                        : boards.recent(call.contest()))
                .send(call.http);
    }

    private void describe(Call call) {
        Map<String, Object> json = toJson(call.contest(), call.now);
        json.put(
                "problems",
                call.tasks().stream()
                        .map(task -> JsonText.object(
                                "label",
                                task.label(),
                                "slug",
                                task.slug(),
                                "title",
                                task.title(),
                                "points",
                                task.points()))
                        .toList());
        call.json(json);
    }

    private void submissions(Call call) {
        long contest = call.contest().id();
        List<Submission> seen = call.visitor.isHost()
                ? store.submissions().inContest(contest, Integer.MAX_VALUE)
                : store.submissions().inContest(contest, call.visitor.member());
        call.json(seen.stream()
                .map(one -> {
                    Map<String, Object> json = SubmissionRoutes.summary(one);
                    json.put("team", one.accountName());
                    return json;
                })
                .toList());
    }

    static Map<String, Object> toJson(Contest contest, long now) {
        Long start = contest.startsAt();
        return JsonText.object(
                "id", contest.id(),
                "name", contest.name(),
                "scoring", contest.terms().scoring().name().toLowerCase(Locale.ROOT),
                "phase", contest.phase(now).name().toLowerCase(Locale.ROOT),
                "frozen", contest.isFrozen(now),
                "start", start == null ? Value.NULL : Times.instant(start),
                "durationMillis", contest.terms().durationMillis(),
                "freezeMillis", contest.terms().freezeMillis());
    }

    private static Map<String, Object> toJson(Messages.Message message) {
        return JsonText.object(
                "id",
                message.id(),
                "team",
                message.team(),
                "question",
                message.question(),
                "answer",
                message.answer(),
                "shared",
                message.shared(),
                "time",
                Times.instant(message.changedAt()));
    }
}
