package judge.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static judge.web.RequestBody.orEmpty;
import static judge.web.RequestBody.required;
import static judge.web.Route.Access.HOST;
import static judge.web.Route.Access.OWNER;
import static judge.web.Route.Access.STARTER;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import judge.contest.Contest;
import judge.contest.Standings;
import judge.store.Contests;
import judge.store.Messages;
import judge.store.Rejudges;
import judge.store.Store;
import judge.store.Teams;
import judge.usecase.contest.ContestFile;
import judge.usecase.contest.Doubts;
import judge.usecase.contest.RunContest;
import org.jspecify.annotations.Nullable;

/** What the host sees of a contest, and does to it. */
final class HostRoutes {

    private final Site site;
    private final Store store;
    private final ScoreboardCache boards;

    record Countdown(@Nullable String in) {}

    record Extension(@Nullable String by) {}

    record Revealing(boolean all) {}

    record Sharing(boolean shared) {}

    record Hiding(boolean hidden) {}

    record Choice(@Nullable String problem) {}

    HostRoutes(Site site, ScoreboardCache boards) {
        this.site = site;
        this.store = site.store();
        this.boards = boards;
    }

    List<Route> routes() {
        return Stream.of(pages(), queries(), actions()).flatMap(List::stream).toList();
    }

    private List<Route> pages() {
        return List.of(
                Route.get(
                        "/contests/{contest}/host",
                        HOST,
                        call -> call.page(
                                "host",
                                "desk",
                                call.desk(List.of()),
                                "clashes",
                                call.access.bookings().clashesOf(call.contest()),
                                "addresses",
                                call.addresses(),
                                "reachable",
                                !site.exposure().isPrivate())),
                Route.get(
                        "/contests/{contest}/parts/controls",
                        HOST,
                        call -> call.part(
                                "parts/controls",
                                "desk",
                                call.desk(List.of()),
                                "doubts",
                                Doubts.of(store, call.contest()),
                                "load",
                                store.workers().load())),
                Route.get(
                        "/contests/{contest}/parts/questions",
                        HOST,
                        call -> call.part(
                                "parts/questions",
                                "contest",
                                call.contest(),
                                "messages",
                                new Messages(store).of(call.id("contest")))),
                Route.get(
                        "/contests/{contest}/parts/teams",
                        HOST,
                        call -> call.part(
                                "parts/teams",
                                "contest",
                                call.contest(),
                                "teams",
                                new Teams(store).of(call.id("contest")),
                                "finished",
                                call.contest().phase(call.now) == Contest.Phase.FINISHED)),
                Route.get(
                        "/contests/{contest}/parts/rejudge",
                        HOST,
                        call -> call.part(
                                "parts/rejudge",
                                "desk",
                                call.desk(List.of()),
                                "preview",
                                new Rejudges(store).preview(call.contest()))),
                Route.get("/contests/{contest}/parts/unfrozen", HOST, call -> {
                    call.visible.requireProblems(call.contest());
                    linked(
                            call,
                            Standings.of(boards.of(call.contest()).history().log()));
                }),
                Route.get(
                        "/contests/{contest}/parts/linked",
                        HOST,
                        call -> linked(call, boards.visible(call.contest(), call.now))));
    }

    private static void linked(RequestContext call, Standings standings) {
        call.part(
                "parts/board",
                "standings",
                standings,
                "next",
                Optional.empty(),
                "links",
                "/contests/" + call.contest().id() + "/submissions");
    }

    private List<Route> queries() {
        return List.of(
                Route.get(
                        "/api/contests/{contest}/teams",
                        HOST,
                        call -> call.json(new Teams(store).of(call.contest().id()))),
                Route.get(
                        "/api/contests/{contest}/rejudge",
                        HOST,
                        call -> call.json(new Rejudges(store)
                                .preview(call.contest())
                                .orElseThrow(() -> new Rejection(404, "No rejudge is open.")))),
                Route.get("/api/contests/{contest}/export/{file}", OWNER, this::export));
    }

    private List<Route> actions() {
        return List.of(
                action("start", STARTER, (call, run) -> {
                    if (call.contest().isSolo()) {
                        call.access.requireOpenToSit(call.contest());
                    }
                    run.start(orEmpty(call.body.as(Countdown.class).in()));
                }),
                action("end", STARTER, (call, run) -> run.end()),
                action(
                        "extend",
                        HOST,
                        (call, run) -> run.extend(
                                required(call.body.as(Extension.class).by(), "by"))),
                action("freeze", HOST, (call, run) -> run.freeze()),
                action(
                        "reveal",
                        HOST,
                        (call, run) -> run.reveal(call.body.as(Revealing.class).all())),
                action("announcements", HOST, (call, run) -> run.announce(call.body.text())),
                action(
                        "questions/{question}",
                        HOST,
                        (call, run) -> run.answer(
                                call.id("question"),
                                call.body.text(),
                                call.body.as(Sharing.class).shared())),
                action(
                        "teams/{team}",
                        HOST,
                        (call, run) -> run.hide(
                                team(store, call), call.body.as(Hiding.class).hidden())),
                action(
                        "rejudge",
                        HOST,
                        (call, run) -> run.startRejudge(
                                site.catalog(),
                                orEmpty(call.body.as(Choice.class).problem()))),
                action("submissions/{submission}/overrule", HOST, (call, run) -> run.overrule(call.id("submission"))),
                action("rejudge/apply", HOST, (call, run) -> run.applyRejudge()),
                action("rejudge/discard", HOST, (call, run) -> run.discardRejudge()),
                Route.post(
                        "/api/contests/{contest}/teams/{team}/password",
                        HOST,
                        call -> call.json(new RunContest(store, call.contest().id()).newPassword(team(store, call)))));
    }

    private Route action(String path, Route.Access access, BiConsumer<RequestContext, RunContest> action) {
        return Route.post("/api/contests/{contest}/" + path, access, call -> {
            action.accept(call, new RunContest(store, call.contest().id()));
            call.json(ContestRoutes.Described.of(
                    new Contests(store).get(call.id("contest")), site.clock().millis(), null));
        });
    }

    static Teams.Member team(Store store, RequestContext call) {
        long id = call.id("team");
        return new Teams(store)
                .of(call.contest().id()).stream()
                        .filter(team -> team.id() == id)
                        .findFirst()
                        .orElseThrow(() -> new Rejection(404, "The contest has no such team."));
    }

    private void export(RequestContext call) {
        call.visible.requireProblems(call.contest());
        String name = call.http.pathParam("file");
        if (name.equals(ContestFile.NAME)) {
            call.access.requireOpenIn(call.contest());
            call.download(name, new ContestFile(store).export(call.contest(), call.now));
            return;
        }
        String content = new Exports(store, call.contest(), call.now)
                .file(name)
                .orElseThrow(() -> new Rejection(404, "There is no such export."));
        call.download(name, content.getBytes(UTF_8));
    }
}
