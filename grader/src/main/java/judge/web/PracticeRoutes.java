package judge.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static judge.web.Route.Access.MEMBER;
import static judge.web.Route.Access.PRACTICE;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.net.URLEncoder;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import judge.practice.Headway;
import judge.practice.History;
import judge.problem.Problem;
import judge.problem.Summary;
import judge.usecase.Histories;
import judge.usecase.ProblemList;
import org.jspecify.annotations.Nullable;

/** The problem list, a problem's page, and the history. */
final class PracticeRoutes {
    private static final int LISTED_ATTEMPTS = 100;

    private final Site site;
    private final Histories history;

    /** {@code closed} is left out unless it holds. */
    record Listed(
            @JsonUnwrapped Headway.Listed problem, @Nullable Boolean closed) {}

    PracticeRoutes(Site site, Histories history) {
        this.site = site;
        this.history = history;
    }

    List<Route> routes() {
        return List.of(
                Route.get("/", MEMBER, this::home),
                Route.get("/problems/{problem}", PRACTICE, this::problem),
                Route.get(
                        "/problems/{problem}/parts/history",
                        PRACTICE,
                        call -> call.part(
                                "parts/attempts",
                                "attempts",
                                latest(call, workspace(call).label()),
                                "named",
                                false)),
                Route.get("/history", PRACTICE, call -> call.page("history", "attempts", latest(call, ""))),
                Route.get("/history/{attempt}", PRACTICE, this::attempt),
                Route.get("/api/problems", PRACTICE, this::list),
                Route.get(
                        "/api/problems/{problem}",
                        PRACTICE,
                        call -> call.json(workspace(call).statement())),
                Route.get(
                        "/api/history",
                        PRACTICE,
                        call -> call.json(history.of(call.visitor.member()).entries())),
                Route.get("/api/history/{attempt}", PRACTICE, call -> call.json(opened(call))));
    }

    private void list(RequestContext call) {
        Set<String> shut = call.access.shut();
        call.json(problems(call).listed().stream()
                .map(problem -> new Listed(problem, shut.contains(problem.slug()) ? true : null))
                .toList());
    }

    private void home(RequestContext call) {
        if (call.visitor.mayPractise()) {
            ProblemList list = problems(call);
            Set<String> shut = call.access.shut();
            Optional<Summary> drawn = call.query("random").isEmpty()
                    ? Optional.empty()
                    : list.drawn(list.matching().size(), new Random()).matching().stream()
                            .filter(problem -> !shut.contains(problem.slug()))
                            .findFirst();
            drawn.ifPresentOrElse(
                    problem -> call.http.redirect("/problems/"
                            + URLEncoder.encode(problem.slug(), UTF_8).replace("+", "%20")),
                    () -> call.page("problems", "page", ProblemPage.of(list, call.number("page", 1)), "shut", shut));
        } else {
            call.http.redirect(call.visible.unfinished().stream()
                    .filter(contest -> contest.isLive(call.now))
                    .findFirst()
                    .map(contest -> "/contests/" + contest.id())
                    .orElse("/contests"));
        }
    }

    private void problem(RequestContext call) {
        String slug = call.visible.problem(call.http.pathParam("problem"), "").slug();
        call.course
                .setting(slug)
                .ifPresentOrElse(
                        work -> call.http.redirect("/assignments/" + work.id() + "/problems/" + slug),
                        () -> call.page("workspace", "work", workspace(call)));
    }

    private ProblemList problems(RequestContext call) {
        return ProblemList.of(
                call.visible.catalog().summaries(), ProblemPage.filterIn(call), history.headway(call.visitor.member()));
    }

    private Workspace workspace(RequestContext call) {
        Problem problem = call.problem(call.http.pathParam("problem"));
        return new Workspace(site.judge(), problem, null, problem.slug());
    }

    private List<History.Entry> latest(RequestContext call, String slug) {
        return history.of(call.visitor.member()).latest(slug, call.number("before", Long.MAX_VALUE), LISTED_ATTEMPTS);
    }

    private Histories.Opened opened(RequestContext call) {
        Histories.Opened opened = history.open(call.visitor.member(), call.id("attempt"));
        call.access.requireOpen(opened.entry().problem());
        return opened;
    }

    private void attempt(RequestContext call) {
        Histories.Opened opened = opened(call);
        History.Entry entry = opened.entry();
        call.page(
                "submission",
                "shown",
                new SubmissionPage(
                        "Submission " + entry.number(),
                        entry.problem(),
                        call.visitor.member().nameAsTeam(),
                        entry.time(),
                        entry.language(),
                        opened.source(),
                        "/api/history/" + entry.number(),
                        "/problems/" + entry.problem() + "#attempt-" + entry.number(),
                        null));
    }
}
