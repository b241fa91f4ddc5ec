package judge.contest.web;

import static judge.contest.web.ContestAccess.contestIn;
import static judge.platform.web.Route.Access.CONTESTANT;
import static judge.platform.web.Route.Access.HOST;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.List;
import judge.contest.SimilarCode;
import judge.contest.TeamReview;
import judge.contest.rules.Contest;
import judge.contest.store.ContestEntries;
import judge.contest.store.Teams;
import judge.contest.web.parts.JteSimilarRowsGenerated;
import judge.contest.web.parts.JteSubmissionListGenerated;
import judge.contest.web.parts.JteSubmissionTableGenerated;
import judge.platform.store.Account;
import judge.platform.store.Store;
import judge.platform.store.Submission;
import judge.platform.web.RequestContext;
import judge.platform.web.Routes;
import judge.platform.web.WebFeature;

/** Looking through what was submitted to a contest: the host's list, similar code, and a team's review. */
final class ContestLogRoutes implements WebFeature {
    private static final int LATEST = 15;

    private final Store store;
    private final ScoreboardCache boards;
    private final Cache<Contest, List<SimilarCode.Alike>> similar =
            Caffeine.newBuilder().maximumSize(2).executor(Runnable::run).build();

    ContestLogRoutes(Store store, ScoreboardCache boards) {
        this.store = store;
        this.boards = boards;
    }

    @Override
    public void addTo(Routes routes) {
        routes.page("/contests/{contest}/submissions", HOST, (call, out) -> {
            List<Teams.Member> teams = new Teams(store).of(contestIn(call).id());
            JteSubmissionsGenerated.render(out, null, call.frame(), list(call), teams);
        });
        routes.part("/contests/{contest}/parts/entries", HOST, (call, out) -> {
            JteSubmissionListGenerated.render(out, null, list(call));
        });
        routes.part("/contests/{contest}/parts/log", HOST, (call, out) -> {
            List<Submission> latest =
                    new ContestEntries(store).latest(contestIn(call).id(), LATEST);
            JteSubmissionTableGenerated.render(out, null, ContestAccess.of(call).overview(latest), true);
        });
        routes.page("/contests/{contest}/similar", HOST, (call, out) -> {
            JteSimilarGenerated.render(out, null, call.frame(), contestIn(call));
        });
        routes.get("/contests/{contest}/parts/similar", HOST, call -> {
            ContestAccess.of(call).requireOpenIn(contestIn(call));
            call.part(out -> JteSimilarRowsGenerated.render(
                    out, null, contestIn(call), similar.get(contestIn(call), new SimilarCode(store)::in)));
        });
        routes.get("/contests/{contest}/review", CONTESTANT, call -> review(call, call.visitor.member()));
        routes.get(
                "/contests/{contest}/teams/{team}",
                HOST,
                call -> review(call, HostRoutes.team(call).account()));
    }

    private SubmissionList list(RequestContext call) {
        Contest contest = contestIn(call);
        String slug = call.query("problem").isEmpty()
                ? ""
                : ContestAccess.of(call).task(contest, call.query("problem")).slug();
        ContestEntries.Filter filter =
                new ContestEntries.Filter(call.number("team", 0), slug, word(call, "language"), word(call, "verdict"));
        ContestEntries.Page page = new ContestEntries(store).page(contest.id(), filter, call.number("page", 1));
        return new SubmissionList(ContestAccess.of(call).overview(page.submissions()), filter, page);
    }

    private static String word(RequestContext call, String name) {
        return call.query(name).replaceAll("\\W", "");
    }

    private void review(RequestContext call, Account team) {
        Contest contest = contestIn(call);
        TeamReview review = TeamReview.of(store, contest, boards.visible(contest, call.now), team, call.now);
        call.page(out -> JteReviewGenerated.render(out, null, call.frame(), ContestAccess.overviewIn(call), review));
    }
}
