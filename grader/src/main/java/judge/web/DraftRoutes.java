package judge.web;

import static judge.web.RequestBody.required;
import static judge.web.Route.Access.MEMBER;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import judge.contest.Contest;
import judge.model.Source;
import judge.store.Account;
import judge.store.Drafts;
import judge.store.Store;
import judge.usecase.KeepDrafts;
import judge.usecase.course.Coursework;
import org.jspecify.annotations.Nullable;

/** Drafts, which follow an account from one machine to another. */
final class DraftRoutes {
    private static final String PATH = "/api/drafts/{problem}";

    private final Store store;
    private final Throttle throttle =
            new Throttle(120, Duration.ofMillis(250), "Too many drafts at once. This browser has yours.");

    record Sent(@Nullable String writer, long edits, long ageMillis) {}

    /** {@code inherits} is whether a draft that an earlier version left in the browser can be this account's. */
    record Listed(String home, String scope, boolean inherits, List<KeepDrafts.Version> versions) {}

    DraftRoutes(Store store) {
        this.store = store;
    }

    List<Route> routes() {
        return List.of(Route.get(PATH, MEMBER, this::list), Route.post(PATH, MEMBER, this::save));
    }

    private KeepDrafts drafts(RequestContext call) {
        Account account = call.visitor.member();
        String problem = call.http.pathParam("problem");
        if (!call.query("contest").isEmpty()) {
            Contest contest = call.visible.contest(call.query("contest"));
            return new KeepDrafts(
                    store, account, call.visible.task(contest, problem).slug(), KeepDrafts.scopeOf(contest));
        }
        if (!call.query("assignment").isEmpty()) {
            Coursework work = call.course.assignment(call.query("assignment"));
            return new KeepDrafts(
                    store, account, work.problem(problem).slug(), KeepDrafts.scopeOfAssignment(work.id()));
        }
        if (!call.visible.catalog().has(problem)) {
            throw new Rejection(404, "There is no such problem.");
        }
        return new KeepDrafts(store, account, problem, KeepDrafts.PRACTICE);
    }

    /** Practice also goes on from the drafts of finished contests. */
    private void list(RequestContext call) {
        KeepDrafts drafts = drafts(call);
        boolean practice = drafts.scope().equals(KeepDrafts.PRACTICE);
        if (!call.query("contest").isEmpty()) {
            call.visible.openTask(call.visible.contest(call.query("contest")), drafts.slug());
        } else if (!practice) {
            call.access.requireOpenIn(call.course.assignment(call.query("assignment")), drafts.slug());
        }
        Set<String> further = Set.of();
        if (practice) {
            call.visible.requirePractice();
            call.access.requireOpen(drafts.slug());
            further = call.visible.all().stream()
                    .filter(one -> one.phase(call.now) == Contest.Phase.FINISHED)
                    .map(KeepDrafts::scopeOf)
                    .collect(Collectors.toSet());
        }
        Drafts.Home home = new Drafts(store).home();
        call.json(new Listed(
                home.name(),
                drafts.scope(),
                drafts.account().id() <= home.lastOldAccount() || (practice && call.visitor.isOwner()),
                drafts.versions(further, call.now)));
    }

    /** Even once practice has closed, so that a contest's start costs nobody their last lines. */
    private void save(RequestContext call) {
        KeepDrafts drafts = drafts(call);
        Sent sent = call.body.as(Sent.class);
        Source source = SubmissionRoutes.source(call.body.as(SubmissionRoutes.Sent.class));
        throttle.take(drafts.account().id());
        drafts.save(
                new KeepDrafts.Typed(
                        source.language(),
                        source.text(),
                        required(sent.writer(), "writer"),
                        sent.edits(),
                        sent.ageMillis()),
                call.now);
        call.json(Map.of());
    }
}
