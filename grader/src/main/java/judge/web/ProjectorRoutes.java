package judge.web;

import static judge.web.Route.Access.CONTESTANT;
import static judge.web.Route.Access.HOST;

import java.util.List;
import judge.contest.Contest;
import judge.contest.RevealView;
import judge.store.Contests;
import judge.store.Messages;
import judge.usecase.contest.Doubts;

/** What a room sees on the wall. None of it has a private message, a team's code, or a verdict that is still frozen. */
final class ProjectorRoutes {
    private final Site site;
    private final ScoreboardCache boards;

    ProjectorRoutes(Site site, ScoreboardCache boards) {
        this.site = site;
        this.boards = boards;
    }

    List<Route> routes() {
        return List.of(
                Route.get(
                        "/contests/{contest}/projector",
                        CONTESTANT,
                        call -> call.page("projector", "contest", call.contest())),
                Route.get("/contests/{contest}/parts/wall", CONTESTANT, this::wall),
                Route.get("/contests/{contest}/reveal", HOST, call -> call.page("reveal", "contest", call.contest())),
                Route.get("/contests/{contest}/parts/reveal", HOST, this::reveal));
    }

    private void wall(RequestContext call) {
        Contest contest = call.contest();
        call.part(
                "parts/wall",
                "contest",
                contest,
                "now",
                call.now,
                "address",
                call.addresses().get(0),
                "doubtful",
                ContestRoutes.isDoubtful(site.store(), call),
                "announcement",
                call.visible.cache().messages(contest, call.visitor.member()).stream()
                        .filter(Messages.Message::isAnnouncement)
                        .map(Messages.Message::answer)
                        .findFirst()
                        .orElse(""));
    }

    private void reveal(RequestContext call) {
        Contest contest = call.contest();
        call.visible.requireProblems(contest);
        Contests.History history = boards.of(contest).history();
        call.part(
                "parts/reveal",
                "view",
                RevealView.of(
                        contest, call.now, history.log(), history.revealed(), call.number("step", Long.MAX_VALUE)),
                "isOver",
                contest.isOver(call.now),
                "doubts",
                Doubts.of(site.store(), contest));
    }
}
