package judge.practice.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static judge.platform.web.Route.Access.PRACTICE;

import java.net.URLEncoder;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.logging.Logger;
import judge.engine.model.JudgeFault;
import judge.engine.model.Refusal;
import judge.engine.problem.Catalog;
import judge.platform.web.Replies;
import judge.platform.web.RequestContext;
import judge.platform.web.Routes;
import judge.platform.web.Site;
import judge.platform.web.WebFeature;
import judge.practice.Histories;
import judge.practice.history.History;
import judge.practice.history.ListedAttempt;
import judge.practice.history.Progress;

/** A problem's page, and the history. */
record PracticeRoutes(Site site, Histories history, Executor builds) implements WebFeature {
    /** One at a time, and only the latest few wait, as someone may open many pages. */
    PracticeRoutes(Site site, Histories history) {
        this(
                site,
                history,
                new ThreadPoolExecutor(
                        0,
                        1,
                        10,
                        TimeUnit.SECONDS,
                        new ArrayBlockingQueue<>(4),
                        work -> {
                            Thread thread = new Thread(work, "build");
                            thread.setDaemon(true);
                            return thread;
                        },
                        new ThreadPoolExecutor.DiscardOldestPolicy()));
    }

    private static final int LISTED_ATTEMPTS = 100;

    @Override
    public void addTo(Routes routes) {
        routes.get("/problems/{problem}", PRACTICE, this::problem);
        routes.part("/problems/{problem}/parts/history", PRACTICE, (call, out) -> {
            JteHistoryTableGenerated.render(
                    out, null, latest(call, workspace(call).label()), false);
        });
        routes.page("/history", PRACTICE, (call, out) -> {
            JteHistoryGenerated.render(out, null, call.frame(), latest(call, ""));
        });
        routes.get("/history/{attempt}", PRACTICE, this::attempt);
        routes.getJson(
                "/api/problems/{problem}", PRACTICE, call -> workspace(call).statement());
        routes.post("/api/problems/{problem}/help", PRACTICE, call -> {
            history.noteHelp(
                    call.visitor.member(),
                    call.described(call.http.pathParam("problem")).slug());
            call.json(new Replies.Notice("It will come due again."));
        });
        routes.getJson(
                "/api/history",
                PRACTICE,
                call -> history.of(call.visitor.member()).entries());
        routes.getJson("/api/history/{attempt}", PRACTICE, call -> opened(call));
    }

    private void problem(RequestContext call) {
        String slug = call.access.described(call.http.pathParam("problem"), "").slug();
        call.access
                .assignmentOn(slug)
                .ifPresentOrElse(
                        assignment -> call.http.redirect("/assignments/" + assignment.id() + "/problems/" + slug),
                        () -> call.page(out -> JteWorkspaceGenerated.render(
                                out,
                                null,
                                call.frame(),
                                building(workspace(call), call.access.catalog()),
                                unseenLike(call, slug),
                                history.progress(call.visitor.member()).of(slug) == Progress.Status.SOLVED)));
    }

    /** Where to ask for an unseen game of the same technique; empty if there is none. */
    private static String unseenLike(RequestContext call, String slug) {
        return call.access
                .catalog()
                .familyFor(call.described(slug))
                .map(family -> "/api/families/" + family.name() + "/draws?after=" + URLEncoder.encode(slug, UTF_8))
                .orElse("");
    }

    private Workspace workspace(RequestContext call) {
        return Workspace.of(
                site.judge(), call.access.catalog().readable(call.described(call.http.pathParam("problem"))));
    }

    /** Its cases are made while its statement is being read. A build that fails is tried again, and reported, by the first submission. */
    private Workspace building(Workspace workspace, Catalog catalog) {
        if (!workspace.problem().isBuilt()) {
            builds.execute(() -> {
                try {
                    catalog.built(workspace.problem());
                } catch (Refusal | JudgeFault e) {
                    Logger.getLogger("judge").warning(e.getMessage());
                }
            });
        }
        return workspace;
    }

    private List<ListedAttempt> latest(RequestContext call, String slug) {
        return ListedAttempt.of(
                history.of(call.visitor.member()).latest(slug, call.number("before", Long.MAX_VALUE), LISTED_ATTEMPTS),
                call.access.catalog());
    }

    private Histories.Opened opened(RequestContext call) {
        Histories.Opened opened = history.open(call.visitor.member(), call.id("attempt"));
        call.access.requireOpen(opened.entry().problem());
        return opened;
    }

    private void attempt(RequestContext call) {
        Histories.Opened opened = opened(call);
        History.Entry entry = opened.entry();
        SubmissionPage page = new SubmissionPage(
                "Submission " + entry.number(),
                entry.problem(),
                call.visitor.member().nameAsTeam(),
                entry.time(),
                entry.language(),
                opened.source(),
                "/api/history/" + entry.number(),
                "/problems/" + entry.problem() + "#attempt-" + entry.number());
        call.page(out -> JteSubmissionGenerated.render(out, null, call.frame(), page));
    }
}
