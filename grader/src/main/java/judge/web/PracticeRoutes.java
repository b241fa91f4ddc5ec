package judge.web;

import static judge.web.Route.Access.MEMBER;
import static judge.web.Route.Access.PRACTICE;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import judge.contest.Contest;
import judge.practice.Headway;
import judge.practice.Journal;
import judge.problem.JsonText;
import judge.problem.Problem;
import judge.problem.TextFiles;
import org.jspecify.annotations.Nullable;

/** The problem list, a problem's page, and the history. */
final class PracticeRoutes {
    private static final int LISTED_ATTEMPTS = 200;

    private final Site site;
    private final PracticeHistory history;

    PracticeRoutes(Site site, PracticeHistory history) {
        this.site = site;
        this.history = history;
    }

    List<Route> routes() {
        return List.of(
                Route.get("/", MEMBER, this::home),
                Route.get("/problems/{problem}", PRACTICE, call -> call.page("workspace", "work", workspace(call))),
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
                        call -> call.json(call.catalog().all().stream()
                                .map(headway(call)::toJson)
                                .toList())),
                Route.get(
                        "/api/problems/{problem}",
                        PRACTICE,
                        call -> call.json(workspace(call).toJson())),
                Route.get(
                        "/api/history",
                        PRACTICE,
                        call -> call.json(history.of(call.visitor.member()).stream()
                                .map(PracticeRoutes::toJson)
                                .toList())),
                Route.get("/api/history/{attempt}", PRACTICE, this::attempt));
    }

    private void home(Call call) {
        List<Contest> open = call.ownContests().stream()
                .filter(contest -> contest.phase(call.now) != Contest.Phase.FINISHED)
                .toList();
        if (call.visitor.mayPractise()) {
            call.page("problems", "problems", call.catalog().all(), "headway", headway(call), "contests", open);
        } else {
            call.http.redirect(open.stream()
                    .filter(contest -> contest.isLive(call.now))
                    .findFirst()
                    .map(contest -> "/contests/" + contest.id())
                    .orElse("/contests"));
        }
    }

    private Headway headway(Call call) {
        return new Headway(history.of(call.visitor.member()));
    }

    private Workspace workspace(Call call) {
        Problem problem = call.problem(call.http.pathParam("problem"));
        return new Workspace(site.judge(), problem, null, problem.slug());
    }

    private List<Journal.Attempt> latest(Call call, @Nullable String slug) {
        return history.of(call.visitor.member()).stream()
                .filter(attempt -> slug == null || attempt.problem().equals(slug))
                .sorted(Comparator.comparingInt(attempt -> -attempt.number()))
                .limit(LISTED_ATTEMPTS)
                .toList();
    }

    private void attempt(Call call) {
        long number = call.id("attempt");
        Journal.Attempt attempt = history.of(call.visitor.member()).stream()
                .filter(one -> one.number() == number)
                .findFirst()
                .orElseThrow(() -> new Rejection(404, "There is no such attempt."));
        Map<String, Object> json = toJson(attempt);
        json.put("source", TextFiles.decode(attempt.source()));
        call.json(json);
    }

    private static Map<String, Object> toJson(Journal.Attempt attempt) {
        return JsonText.object(
                "number",
                attempt.number(),
                "time",
                attempt.time().toString(),
                "problem",
                attempt.problem(),
                "language",
                attempt.language(),
                "verdict",
                attempt.verdict(),
                "score",
                attempt.score(),
                "maxScore",
                attempt.maxScore());
    }
}
