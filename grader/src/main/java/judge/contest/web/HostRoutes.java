package judge.contest.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static judge.contest.web.ContestAccess.contestIn;
import static judge.platform.web.RequestBody.orEmpty;
import static judge.platform.web.Route.Access.HOST;
import static judge.platform.web.Route.Access.OWNER;
import static judge.platform.web.Route.Access.STARTER;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import judge.contest.ContestFile;
import judge.contest.RunContest;
import judge.contest.UnsettledVerdicts;
import judge.contest.rules.Contest;
import judge.contest.rules.Standings;
import judge.contest.store.Contests;
import judge.contest.store.Messages;
import judge.contest.store.Rejudges;
import judge.contest.store.Teams;
import judge.contest.web.parts.JteBoardGenerated;
import judge.contest.web.parts.JteControlsGenerated;
import judge.contest.web.parts.JteQuestionsGenerated;
import judge.contest.web.parts.JteRejudgeGenerated;
import judge.contest.web.parts.JteTeamsGenerated;
import judge.engine.model.Declined;
import judge.platform.store.Workers;
import judge.platform.web.RequestContext;
import judge.platform.web.Route;
import judge.platform.web.Routes;
import judge.platform.web.Site;
import judge.platform.web.WebFeature;

/** What the host sees of a contest, and does to it. */
record HostRoutes(Site site, ScoreboardCache boards) implements WebFeature {
    @Override
    public void addTo(Routes routes) {
        addPages(routes);
        addQueries(routes);
        addActions(routes);
    }

    private void addPages(Routes routes) {
        routes.page("/contests/{contest}/host", HOST, (call, out) -> {
            ContestOverview overview = ContestAccess.overviewIn(call);
            List<String> clashes = ContestAccess.of(call).clashesOf(contestIn(call));
            boolean reachable = !site.network().isPrivate();
            JteHostGenerated.render(out, null, call.frame(), overview, call.addresses(), clashes, reachable);
        });
        routes.part("/contests/{contest}/parts/controls", HOST, (call, out) -> {
            UnsettledVerdicts unsettled = UnsettledVerdicts.of(site.store(), contestIn(call));
            Workers.Load load = site.store().workers().load();
            JteControlsGenerated.render(out, null, ContestAccess.overviewIn(call), unsettled, load);
        });
        routes.part("/contests/{contest}/parts/questions", HOST, (call, out) -> {
            JteQuestionsGenerated.render(out, null, contestIn(call), new Messages(site.store()).of(call.id("contest")));
        });
        routes.part("/contests/{contest}/parts/teams", HOST, (call, out) -> {
            Contest contest = contestIn(call);
            boolean finished = contest.phase(call.now) == Contest.Phase.FINISHED;
            JteTeamsGenerated.render(out, null, contest, new Teams(site.store()).of(contest.id()), finished);
        });
        routes.part("/contests/{contest}/parts/rejudge", HOST, (call, out) -> {
            JteRejudgeGenerated.render(
                    out, null, ContestAccess.overviewIn(call), new Rejudges(site.store()).preview(contestIn(call)));
        });
        routes.get("/contests/{contest}/parts/unfrozen", HOST, call -> {
            ContestAccess.of(call).requireProblems(contestIn(call));
            linked(call, Standings.of(boards.of(contestIn(call)).history().log()));
        });
        routes.get(
                "/contests/{contest}/parts/linked",
                HOST,
                call -> linked(call, boards.visible(contestIn(call), call.now)));
    }

    private static void linked(RequestContext call, Standings standings) {
        String submissions = "/contests/" + contestIn(call).id() + "/submissions";
        call.part(out -> JteBoardGenerated.render(out, null, standings, Optional.empty(), submissions));
    }

    private void addQueries(Routes routes) {
        routes.getJson(
                "/api/contests/{contest}/teams",
                HOST,
                call -> new Teams(site.store()).of(contestIn(call).id()));
        routes.getJson(
                "/api/contests/{contest}/rejudge",
                HOST,
                call -> new Rejudges(site.store())
                        .preview(contestIn(call))
                        .orElseThrow(() -> Declined.unknown("No rejudge is open.")));
        routes.get("/api/contests/{contest}/export/{file}", OWNER, this::export);
    }

    private void addActions(Routes routes) {
        action(routes, "start", STARTER, (call, run) -> {
            if (contestIn(call).isSolo()) {
                ContestAccess.of(call).requireOpenToSit(contestIn(call));
            }
            run.start(orEmpty(call.body.optionalText("in")));
        });
        action(routes, "end", STARTER, (call, run) -> run.end());
        action(routes, "extend", HOST, (call, run) -> run.extend(call.body.text("by")));
        action(routes, "freeze", HOST, (call, run) -> run.freeze());
        action(routes, "reveal", HOST, (call, run) -> run.reveal(call.body.flag("all")));
        action(routes, "announcements", HOST, (call, run) -> run.announce(call.body.text("text")));
        action(routes, "questions/{question}", HOST, (call, run) -> {
            run.answer(call.id("question"), call.body.text("text"), call.body.flag("shared"));
        });
        action(routes, "teams/{team}", HOST, (call, run) -> run.hide(team(call), call.body.flag("hidden")));
        action(routes, "rejudge", HOST, (call, run) -> {
            run.startRejudge(site.catalog(), orEmpty(call.body.optionalText("problem")));
        });
        action(routes, "submissions/{submission}/overrule", HOST, (call, run) -> run.overrule(call.id("submission")));
        action(routes, "rejudge/apply", HOST, (call, run) -> run.applyRejudge());
        action(routes, "rejudge/discard", HOST, (call, run) -> run.discardRejudge());
        routes.postJson(
                "/api/contests/{contest}/teams/{team}/password",
                HOST,
                call -> ContestAccess.running(call).newPassword(team(call)));
    }

    private void action(
            Routes routes, String path, Route.Access access, BiConsumer<RequestContext, RunContest> action) {
        routes.post("/api/contests/{contest}/" + path, access, call -> {
            action.accept(call, ContestAccess.running(call));
            call.json(ContestRoutes.Described.of(
                    new Contests(site.store()).get(call.id("contest")),
                    site.clock().millis(),
                    null));
        });
    }

    static Teams.Member team(RequestContext call) {
        long id = call.id("team");
        return new Teams(call.site.store())
                .of(contestIn(call).id()).stream()
                        .filter(team -> team.id() == id)
                        .findFirst()
                        .orElseThrow(() -> Declined.unknown("The contest has no such team."));
    }

    private void export(RequestContext call) {
        ContestAccess.of(call).requireProblems(contestIn(call));
        String name = call.http.pathParam("file");
        if (name.equals(ContestFile.NAME)) {
            ContestAccess.of(call).requireOpenIn(contestIn(call));
            call.download(name, new ContestFile(site.store()).export(contestIn(call), call.now));
            return;
        }
        String content = new ContestExports(site.store(), contestIn(call), call.now)
                .file(name)
                .orElseThrow(() -> Declined.unknown("There is no such export."));
        call.download(name, content.getBytes(UTF_8));
    }
}
