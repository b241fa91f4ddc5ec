package judge.web;

import static judge.web.Route.Access.ANYONE;
import static judge.web.Route.Access.OWNER;

import java.util.List;
import java.util.Set;
import judge.model.LanguageId;
import judge.model.Notation;
import judge.store.Store;
import judge.store.Workers;
import judge.usecase.SignIns;

/** The workers and the queue. How long judging takes hints at verdicts, so all but bare health is for the host. */
final class StatusRoutes {
    private final Site site;
    private final Store store;

    record Status(int waiting, int running, long oldestWaitMillis, long meanWaitMillis, List<Worker> workers) {}

    record Worker(String name, boolean alive, List<String> languages, int slots, int running, int judged) {}

    record Healthy(String status) {}

    StatusRoutes(Site site) {
        this.site = site;
        this.store = site.store();
    }

    List<Route> routes() {
        return List.of(
                Route.get(
                        "/status",
                        OWNER,
                        call -> call.page(
                                "status",
                                "code",
                                site.exposure().isPrivate() ? "" : new SignIns(store).practiceCode())),
                Route.get(
                        "/status/parts/load",
                        OWNER,
                        call -> call.part(
                                "parts/load",
                                "load",
                                store.workers().load(),
                                "troubles",
                                site.troubles().get(),
                                "full",
                                store.database().isFull() ? store.database().toString() : "")),
                Route.get(
                        "/api/status",
                        OWNER,
                        call -> call.json(status(store.workers().load()))),
                Route.get(
                        "/metrics",
                        OWNER,
                        call -> call.http
                                .contentType(Metrics.CONTENT_TYPE)
                                .result(Metrics.of(store.workers().load()))),
                Route.get("/health", ANYONE, this::health));
    }

    /** Anyone may ask, so the cause, which can name a path, is left to the status page and the log. */
    private void health(RequestContext call) {
        Set<LanguageId> troubled = site.troubles().get().keySet();
        if (store.database().isFull()) {
            call.http.status(503);
            call.json(new WebServer.Failure(
                    "The disk of the judge's database is full, so nothing new can be stored. Free some space there."));
        } else if (store.workers().load().alive() == 0) {
            call.http.status(503);
            call.json(new WebServer.Failure("No worker is running, so submissions are stored but not judged."));
        } else if (!troubled.isEmpty()) {
            call.http.status(503);
            call.json(new WebServer.Failure("A fault of this machine keeps it from judging "
                    + Notation.listed(LanguageId.titles(troubled::contains), "and")
                    + ". Submissions are stored, and wait. The status page has the cause."));
        } else {
            call.json(new Healthy("ok"));
        }
    }

    private static Status status(Workers.Load load) {
        return new Status(
                load.waiting(),
                load.backlogs().stream().mapToInt(Workers.Backlog::running).sum(),
                load.oldestWaitMillis(),
                load.recent().meanWaitMillis(),
                load.machines().stream()
                        .map(machine -> new Worker(
                                machine.name(),
                                load.isAlive(machine),
                                machine.codes(),
                                machine.slots(),
                                machine.running(),
                                machine.judged()))
                        .toList());
    }
}
