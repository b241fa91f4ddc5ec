package judge.web;

import static judge.web.Route.Access.MEMBER;
import static judge.web.Route.Access.PRACTICE;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.Comparator;
import java.util.List;
import java.util.logging.Logger;
import judge.contest.Contest;
import judge.practice.Headway;
import judge.practice.Journal;
import judge.problem.Problem;
import judge.problem.TextFiles;
import judge.usecase.History;
import judge.usecase.ServedHistories;
import org.jspecify.annotations.Nullable;

/** The problem list, a problem's page, and the history. */
final class PracticeRoutes {
    private static final int LISTED_ATTEMPTS = 200;

    private final Site site;
    private final ServedHistories history;

    record Opened(@JsonUnwrapped History.Entry entry, String source) {}

    PracticeRoutes(Site site, ServedHistories history) {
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
                Route.get("/history", PRACTICE, call -> call.page("history", "attempts", latest(call, null))),
                Route.get(
                        "/api/problems",
                        PRACTICE,
                        call -> call.json(call.visible.catalog().all().stream()
                                .map(headway(call)::listed)
                                .toList())),
                Route.get(
                        "/api/problems/{problem}",
                        PRACTICE,
                        call -> call.json(workspace(call).statement())),
                Route.get(
                        "/api/history",
                        PRACTICE,
                        call -> call.json(history.of(call.visitor.member()).entries(null))),
                Route.get("/api/history/{attempt}", PRACTICE, this::attempt));
    }

    private void home(RequestContext call) {
        List<Contest> open = call.visible.contests().stream()
                .filter(contest -> contest.phase(call.now) != Contest.Phase.FINISHED)
                .toList();
        if (call.visitor.mayPractise()) {
            call.page("problems", "problems", call.visible.catalog().all(), "headway", headway(call), "contests", open);
        } else {
            call.http.redirect(open.stream()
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

    private Headway headway(RequestContext call) {
        return history.of(call.visitor.member()).headway(Logger.getLogger("judge")::warning);
    }

    private Workspace workspace(RequestContext call) {
        Problem problem = call.problem(call.http.pathParam("problem"));
        return new Workspace(site.judge(), problem, null, problem.slug());
    }

    private List<History.Entry> latest(RequestContext call, @Nullable String slug) {
        return history.of(call.visitor.member()).entries(slug).stream()
                .sorted(Comparator.comparingInt(attempt -> -attempt.number()))
                .limit(LISTED_ATTEMPTS)
                .toList();
    }

    private void attempt(RequestContext call) {
        Journal.Attempt attempt = history.of(call.visitor.member()).attempt(call.id("attempt"));
        call.json(new Opened(History.Entry.of(attempt), TextFiles.decode(attempt.source())));
    }
}
