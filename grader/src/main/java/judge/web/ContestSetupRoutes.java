package judge.web;

import static judge.web.RequestBody.required;
import static judge.web.Route.Access.HOST;
import static judge.web.Route.Access.MEMBER;
import static judge.web.Route.Access.OWNER;
import static judge.web.Route.Access.STARTER;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import judge.classroom.Controls;
import judge.classroom.TeamList;
import judge.classroom.lms.Table;
import judge.contest.Contest;
import judge.contest.Scoring;
import judge.model.Notation;
import judge.model.Refusal;
import judge.problem.Catalog;
import judge.problem.Consents;
import judge.problem.Summary;
import judge.store.Account;
import judge.store.Contests;
import judge.store.SlipKey;
import judge.store.Store;
import judge.store.Teams;
import judge.usecase.Histories;
import judge.usecase.ProblemFilter;
import judge.usecase.ProblemList;
import judge.usecase.contest.ContestFile;
import judge.usecase.contest.CreateContest;
import judge.usecase.contest.RunContest;
import judge.usecase.contest.SitAgain;
import org.jspecify.annotations.Nullable;

/** The ways in which a contest comes to be: made in the form, imported, or sat again. */
final class ContestSetupRoutes {
    private final Site site;
    private final Store store;
    private final Histories history;
    private final SlipKey slips;
    private final Uploads uploads;

    record Wanted(
            @Nullable String name,
            @Nullable List<@Nullable String> problems,
            @Nullable List<@Nullable String> random,
            boolean solo,
            @Nullable String duration,
            @Nullable String freeze,
            @Nullable String scoring,
            @Nullable List<@Nullable String> roster) {}

    /** {@code next} is the page to open. */
    record Made(
            @JsonUnwrapped ContestRoutes.Described contest,
            String joinCode,
            List<CreateContest.Login> logins,
            List<String> warnings,
            String next,
            String version) {}

    /** {@code question} is null unless the contest's code would have to run unconfined. */
    record Taken(
            @JsonUnwrapped ContestRoutes.Described contest,
            String notice,
            @Nullable String question) {}

    record Latecomer(@Nullable String name) {}

    record Entered(@JsonUnwrapped CreateContest.Login login, String notice) {}

    record Names(List<String> names) {}

    ContestSetupRoutes(Site site, Histories history, SlipKey slips, Uploads uploads) {
        this.site = site;
        this.store = site.store();
        this.history = history;
        this.slips = slips;
        this.uploads = uploads;
    }

    List<Route> routes() {
        return List.of(
                Route.get("/contests/new", OWNER, call -> form(call, Optional.empty())),
                Route.get("/contests/{contest}/settings", OWNER, call -> form(call, Optional.of(call.contest()))),
                Route.get(
                        "/contests/{contest}/logins",
                        HOST,
                        call -> call.page(
                                "logins",
                                "contest",
                                call.contest(),
                                "logins",
                                maker(call).logins(call.contest()),
                                "address",
                                call.addresses().get(0),
                                "reachable",
                                !site.exposure().isPrivate())),
                Route.post(
                        "/api/contests", OWNER, call -> made(call, maker(call).create(request(call)))),
                Route.post("/api/contests/{contest}/settings", OWNER, call -> {
                    call.requireSeen(Versions.of(store, call.contest()));
                    made(
                            call,
                            maker(call)
                                    .change(
                                            call.contest(),
                                            request(call),
                                            site.clock().millis()));
                }),
                Route.post("/api/contests/{contest}/remove", STARTER, call -> {
                    new RunContest(store, call.contest().id()).remove();
                    call.json(new SettingRoutes.Removed("/contests"));
                }),
                Route.post("/api/contests/{contest}/teams", HOST, this::enter),
                Route.upload("/api/contests/roster", HOST, call -> {
                    String name = Uploads.name(call, "The list");
                    call.json(new Names(TeamList.of(Table.of(uploads.small(call), name), name)));
                }),
                Route.upload("/api/contests/import", OWNER, this::take),
                Route.post("/api/contests/import/{contest}/remove", OWNER, this::removeImported),
                Route.post("/api/contests/import/{contest}/allow", OWNER, this::allowImported),
                Route.post("/api/contests/{contest}/virtual", MEMBER, this::sit));
    }

    private CreateContest maker(RequestContext call) {
        Catalog catalog = call.visible.catalog();
        return new CreateContest(
                () -> store, catalog, () -> history.headway(Account.HOST), slips, Controls.PAGES, site.clock());
    }

    private void form(RequestContext call, Optional<Contest> contest) {
        List<Contests.Task> tasks = contest.map(call.visible::tasks).orElse(List.of());
        Catalog catalog = call.visible.catalog();
        call.page(
                "setup",
                "contest",
                contest,
                "tasks",
                tasks,
                "version",
                contest.map(one -> Versions.of(store, one)).orElse(""),
                "problems",
                ProblemList.of(
                        Stream.concat(
                                        catalog.summaries().stream(),
                                        tasks.stream()
                                                .filter(task -> !catalog.has(task.slug()))
                                                .map(task -> Summary.of(store.bundles()
                                                        .get(task.bundle())
                                                        .problem())))
                                .toList(),
                        ProblemFilter.NONE,
                        history.headway(Account.HOST)),
                "roster",
                contest.filter(one -> !one.isSolo()).stream()
                        .flatMap(one -> new Teams(store).of(one.id()).stream())
                        .map(Teams.Member::name)
                        .toList());
    }

    private static CreateContest.Request request(RequestContext call) {
        Wanted wanted = call.body.as(Wanted.class);
        if (!wanted.solo() && !call.visitor.isHost()) {
            throw new Rejection(
                    403,
                    "Only the host may make a contest for a room. On the host's machine, 'judge host' prints a link that signs in.");
        }
        return new CreateContest.Request(
                Objects.requireNonNullElse(wanted.name(), CreateContest.USUAL_NAME),
                texts(wanted.problems(), "problems"),
                texts(wanted.random(), "random"),
                Objects.requireNonNullElse(wanted.duration(), CreateContest.USUAL_DURATION),
                Objects.requireNonNullElse(wanted.scoring(), Scoring.ICPC.code()),
                wanted.freeze() == null || wanted.freeze().isBlank() ? null : wanted.freeze(),
                wanted.solo(),
                texts(wanted.roster(), "roster"),
                ProblemPage.filterIn(call));
    }

    private static List<String> texts(@Nullable List<@Nullable String> given, String field) {
        List<String> texts = new ArrayList<>();
        for (String text : given == null ? List.<String>of() : given) {
            if (text == null) {
                throw new Refusal("Each item of '" + field + "' must be a string.");
            }
            texts.add(text);
        }
        return texts;
    }

    private void made(RequestContext call, CreateContest.Created created) {
        Contest contest = created.contest();
        call.json(new Made(
                ContestRoutes.Described.withProblems(call, contest),
                contest.joinCode(),
                created.logins(),
                created.warnings(),
                call.frame(call.visitor).urlOf(contest),
                Versions.of(store, contest)));
    }

    private void enter(RequestContext call) {
        CreateContest.Login login = maker(call)
                .enter(call.contest(), required(call.body.as(Latecomer.class).name(), "name"), call.now);
        call.json(new Entered(
                login,
                login.name() + " signs in as " + login.login()
                        + (login.password().isEmpty() ? ", as before." : " with the password " + login.password())));
    }

    private void take(RequestContext call) {
        String name = Uploads.name(call, ContestFile.NAME);
        Contest taken = uploads.receive(
                call,
                ContestFile.LARGEST,
                name + " is over " + Notation.size(ContestFile.LARGEST) + ", which no contest's file is.",
                file -> new ContestFile(store)
                        .take(file, name, uploads.scratch(), site.catalog(), new Consents(site.home()), call.now));
        call.json(
                new Taken(
                        ContestRoutes.Described.of(taken, call.now, null),
                        taken.name() + " is imported. Press Sit it to take on its teams.",
                        !new ContestFile(store).needsConsent(taken, site.judge())
                                ? null
                                : "This contest's problems have code of their own, and this machine has no sandbox, so that code could do all that you can. Let it run? If not, only its Java solutions will."));
    }

    private static Contest imported(RequestContext call) {
        long id = call.id("contest");
        return call.visible.all().stream()
                .filter(one -> one.id() == id && one.isImported())
                .findFirst()
                .orElseThrow(() -> new Rejection(404, "There is no such imported contest."));
    }

    private void allowImported(RequestContext call) {
        new Consents(site.home()).record(new ContestFile(store).slugsOf(imported(call)), true);
        call.json(Map.of());
    }

    /** Its sittings have their own copies, and stay. */
    private void removeImported(RequestContext call) {
        new RunContest(store, imported(call).id()).remove();
        call.json(new SettingRoutes.Removed("/contests"));
    }

    private void sit(RequestContext call) {
        Account sitter = call.visitor.member();
        long id = call.id("contest");
        Contest original = call.visible.all().stream()
                .filter(one -> one.id() == id && call.visible.maySit(one))
                .findFirst()
                .orElseGet(call::contest);
        if (SitAgain.isOpenTo(original, sitter, call.now)) {
            call.access.requireOpenToSit(original);
        }
        made(
                call,
                new CreateContest.Created(
                        new SitAgain(store).sit(original, sitter, call.now), List.of(), List.of(), List.of()));
    }
}
