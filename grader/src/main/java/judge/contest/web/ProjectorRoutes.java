package judge.contest.web;

import static judge.contest.web.ContestAccess.contestIn;
import static judge.platform.web.Route.Access.CONTESTANT;
import static judge.platform.web.Route.Access.HOST;

import judge.contest.UnsettledVerdicts;
import judge.contest.rules.Contest;
import judge.contest.rules.RevealView;
import judge.contest.store.Contests;
import judge.contest.store.Messages;
import judge.contest.web.parts.JteRevealBoardGenerated;
import judge.contest.web.parts.JteWallGenerated;
import judge.platform.network.Address;
import judge.platform.web.RequestContext;
import judge.platform.web.Routes;
import judge.platform.web.Site;
import judge.platform.web.WebFeature;

/** What a room sees on the wall. None of it has a private message, a team's code, or a verdict that is still frozen. */
record ProjectorRoutes(Site site, ScoreboardCache boards) implements WebFeature {
    @Override
    public void addTo(Routes routes) {
        routes.page("/contests/{contest}/projector", CONTESTANT, (call, out) -> {
            JteProjectorGenerated.render(out, null, call.frame(), contestIn(call));
        });
        routes.get("/contests/{contest}/parts/wall", CONTESTANT, this::wall);
        routes.page("/contests/{contest}/reveal", HOST, (call, out) -> {
            JteRevealGenerated.render(out, null, call.frame(), contestIn(call));
        });
        routes.get("/contests/{contest}/parts/reveal", HOST, this::reveal);
    }

    private void wall(RequestContext call) {
        Contest contest = contestIn(call);
        String announcement = ContestAccess.of(call).messages(contest).stream()
                .filter(Messages.Message::isAnnouncement)
                .map(Messages.Message::answer)
                .findFirst()
                .orElse("");
        Address address = call.addresses().get(0);
        boolean doubtful = ContestRoutes.isDoubtful(call);
        call.part(out -> JteWallGenerated.render(out, null, contest, call.now, address, announcement, doubtful));
    }

    private void reveal(RequestContext call) {
        Contest contest = contestIn(call);
        ContestAccess.of(call).requireProblems(contest);
        Contests.History history = boards.of(contest).history();
        long step = call.number("step", Long.MAX_VALUE);
        RevealView view = RevealView.of(contest, call.now, history.log(), history.revealed(), step);
        UnsettledVerdicts unsettled = UnsettledVerdicts.of(site.store(), contest);
        call.part(out -> JteRevealBoardGenerated.render(out, null, view, contest.isOver(call.now), unsettled));
    }
}
