package judge.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static judge.web.RequestBody.required;
import static judge.web.Route.Access.HOST;
import static judge.web.Route.Access.OWNER;
import static judge.web.Route.Access.STARTER;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import judge.contest.Contest;
import judge.contest.Standings;
import judge.contest.Times;
import judge.store.Account;
import judge.store.Store;
import judge.store.Teams;
import judge.usecase.contest.ContestFile;
import judge.usecase.contest.Doubts;
import judge.usecase.contest.Rejudge;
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

    record NewPassword(String password, String notice) {}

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
                                store.messages().of(call.id("contest")))),
                Route.get(
                        "/contests/{contest}/parts/teams",
                        HOST,
                        call -> call.part(
                                "parts/teams",
                                "contest",
                                call.contest(),
                                "teams",
                                store.teams().of(call.id("contest")),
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
                                store.rejudges().preview(call.contest()))),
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
                        call -> call.json(store.teams().of(call.contest().id()))),
                Route.get(
                        "/api/contests/{contest}/rejudge",
                        HOST,
                        call -> call.json(store.rejudges()
                                .preview(call.contest())
                                .orElseThrow(() -> new Rejection(404, "No rejudge is open.")))),
                Route.get("/api/contests/{contest}/export/{file}", OWNER, this::export));
    }

    private List<Route> actions() {
        return List.of(
                change("start", STARTER, HostRoutes::starting),
                change("end", STARTER, call -> Contest::endedAt),
                change(
                        "extend",
                        HOST,
                        call -> (contest, now) -> contest.extended(
                                now,
                                Times.typed(
                                        required(call.body.as(Extension.class).by(), "by")))),
                change("freeze", HOST, call -> Contest::frozenFrom),
                action(
                        "reveal",
                        (call, id) -> store.contests()
                                .reveal(id, call.body.as(Revealing.class).all())),
                action("announcements", (call, id) -> store.messages().announce(id, ContestRoutes.Written.in(call))),
                action(
                        "questions/{question}",
                        (call, id) -> store.messages()
                                .answer(
                                        id,
                                        call.id("question"),
                                        ContestRoutes.Written.in(call),
                                        call.body.as(Sharing.class).shared())),
                action(
                        "teams/{team}",
                        (call, id) -> store.teams()
                                .hide(
                                        id,
                                        team(store, call),
                                        call.body.as(Hiding.class).hidden())),
                action(
                        "rejudge",
                        (call, id) -> new Rejudge(store, site.catalog())
                                .start(
                                        id,
                                        Objects.requireNonNullElse(
                                                call.body.as(Choice.class).problem(), ""))),
                action(
                        "submissions/{submission}/overrule",
                        (call, id) -> store.rejudges().overrule(id, call.id("submission"))),
                action("rejudge/apply", (call, id) -> store.rejudges().apply(id)),
                action("rejudge/discard", (call, id) -> store.rejudges().discard(id)),
                Route.post("/api/contests/{contest}/teams/{team}/password", HOST, call -> {
                    Account team = team(store, call).account();
                    String password = store.accounts().resetPassword(team);
                    call.json(new NewPassword(
                            password,
                            team.name() + " now signs in as " + team.login() + " with the password " + password));
                }));
    }

    private static BiFunction<Contest, Long, Contest> starting(RequestContext call) {
        if (call.contest().isSolo()) {
            call.access.requireOpenToSit(call.contest());
        }
        long delay =
                Times.typed(Optional.ofNullable(call.body.as(Countdown.class).in())
                        .filter(typed -> !typed.isBlank())
                        .orElse("0"));
        return (contest, now) -> contest.started(now, delay);
    }

    private Route change(
            String name, Route.Access access, Function<RequestContext, BiFunction<Contest, Long, Contest>> change) {
        return Route.post(
                "/api/contests/{contest}/" + name,
                access,
                call -> call.json(ContestRoutes.Described.of(
                        store.contests().change(call.contest().id(), change.apply(call)),
                        site.clock().millis(),
                        null)));
    }

    private Route action(String path, BiConsumer<RequestContext, Long> action) {
        return Route.post("/api/contests/{contest}/" + path, HOST, call -> {
            action.accept(call, call.contest().id());
            call.json(ContestRoutes.Described.of(
                    store.contests().get(call.id("contest")), site.clock().millis(), null));
        });
    }

    static Teams.Member team(Store store, RequestContext call) {
        long id = call.id("team");
        return store.teams().of(call.contest().id()).stream()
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
