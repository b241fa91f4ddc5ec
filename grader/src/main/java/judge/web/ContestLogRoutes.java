package judge.web;

import static judge.web.Route.Access.CONTESTANT;
import static judge.web.Route.Access.HOST;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.List;
import judge.contest.Contest;
import judge.store.Account;
import judge.store.ContestEntries;
import judge.store.Store;
import judge.store.Teams;
import judge.usecase.contest.SimilarCode;
import judge.usecase.contest.TeamReview;

/** Looking through what was submitted to a contest: the host's list, similar code, and a team's review. */
final class ContestLogRoutes {
    private static final int LATEST = 15;

    private final Store store;
    private final ScoreboardCache boards;
    private final Cache<Contest, List<SimilarCode.Alike>> similar =
            Caffeine.newBuilder().maximumSize(2).executor(Runnable::run).build();

    ContestLogRoutes(Store store, ScoreboardCache boards) {
        this.store = store;
        this.boards = boards;
    }

    List<Route> routes() {
        return List.of(
                Route.get(
                        "/contests/{contest}/submissions",
                        HOST,
                        call -> call.page(
                                "entries",
                                "list",
                                list(call),
                                "teams",
                                new Teams(store).of(call.contest().id()))),
                Route.get(
                        "/contests/{contest}/parts/entries",
                        HOST,
                        call -> call.part("parts/entries", "list", list(call))),
                Route.get(
                        "/contests/{contest}/parts/log",
                        HOST,
                        call -> call.part(
                                "parts/sent",
                                "desk",
                                call.desk(new ContestEntries(store)
                                        .latest(call.contest().id(), LATEST)),
                                "everyone",
                                true)),
                Route.get("/contests/{contest}/similar", HOST, call -> call.page("similar", "contest", call.contest())),
                Route.get("/contests/{contest}/parts/similar", HOST, call -> {
                    call.access.requireOpenIn(call.contest());
                    call.part(
                            "parts/similar",
                            "contest",
                            call.contest(),
                            "rows",
                            similar.get(call.contest(), new SimilarCode(store)::in));
                }),
                Route.get("/contests/{contest}/review", CONTESTANT, call -> review(call, call.visitor.member())),
                Route.get(
                        "/contests/{contest}/teams/{team}",
                        HOST,
                        call -> review(call, HostRoutes.team(store, call).account())));
    }

    private EntryList list(RequestContext call) {
        Contest contest = call.contest();
        String slug = call.query("problem").isEmpty()
                ? ""
                : call.visible.task(contest, call.query("problem")).slug();
        ContestEntries.Filter filter =
                new ContestEntries.Filter(call.number("team", 0), slug, word(call, "language"), word(call, "verdict"));
        ContestEntries.Page page = new ContestEntries(store).page(contest.id(), filter, call.number("page", 1));
        return new EntryList(call.desk(page.submissions()), filter, page);
    }

    private static String word(RequestContext call, String name) {
        return call.query(name).replaceAll("\\W", "");
    }

    private void review(RequestContext call, Account team) {
        Contest contest = call.contest();
        call.page(
                "review",
                "desk",
                call.desk(List.of()),
                "review",
                TeamReview.of(store, contest, boards.visible(contest, call.now), team, call.now));
    }
}
