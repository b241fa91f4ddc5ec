package judge.app.web;

import static judge.platform.web.Route.Access.ANYONE;
import static judge.platform.web.Route.Access.OWNER;

import java.util.List;
import java.util.Set;
import judge.engine.model.LanguageId;
import judge.engine.model.Notation;
import judge.platform.access.SignIns;
import judge.platform.store.Database;
import judge.platform.store.Workers;
import judge.platform.web.Replies;
import judge.platform.web.RequestContext;
import judge.platform.web.Routes;
import judge.platform.web.Site;
import judge.platform.web.WebFeature;

/** The workers and the queue. How long judging takes hints at verdicts, so all but bare health is for the host. */
record StatusRoutes(Site site) implements WebFeature {
    record Status(int waiting, int running, long oldestWaitMillis, long meanWaitMillis, List<Worker> workers) {}

    record Worker(String name, boolean alive, List<String> languages, int slots, int running, int judged) {}

    record Healthy(String status) {}

    @Override
    public void addTo(Routes routes) {
        routes.page("/status", OWNER, (call, out) -> {
            String code = site.network().isPrivate() ? "" : new SignIns(site.store()).practiceCode();
            JteStatusGenerated.render(out, null, call.frame(), code);
        });
        routes.part("/status/parts/load", OWNER, (call, out) -> {
            Database database = site.store().database();
            String fullOne = database.isFull() ? database.toString() : "";
            JteLoadGenerated.render(
                    out, null, site.store().workers().load(), site.outages().get(), fullOne);
        });
        routes.getJson(
                "/api/status", OWNER, call -> status(site.store().workers().load()));
        routes.get("/metrics", OWNER, call -> {
            String metrics = Metrics.of(site.store().workers().load());
            call.http.contentType(Metrics.CONTENT_TYPE).result(metrics);
        });
        routes.get("/health", ANYONE, this::health);
    }

    /** Anyone may ask, so the cause, which can name a path, is left to the status page and the log. */
    private void health(RequestContext call) {
        Set<LanguageId> troubled = site.outages().get().keySet();
        if (site.store().database().isFull()) {
            call.http.status(503);
            call.json(new Replies.Failure(
                    "The disk of the judge's database is full, so nothing new can be stored. Free some space there."));
        } else if (site.store().workers().load().alive() == 0) {
            call.http.status(503);
            call.json(new Replies.Failure("No worker is running, so submissions are stored but not judged."));
        } else if (!troubled.isEmpty()) {
            call.http.status(503);
            call.json(new Replies.Failure("A fault of this machine keeps it from judging "
                    + Notation.listed(LanguageId.titles(troubled::contains), "and")
                    + ". Submissions are stored, and wait. The status page has the cause."));
        } else {
            call.json(new Healthy("ok"));
        }
    }

    private static Status status(Workers.Load load) {
        int running =
                load.backlogs().stream().mapToInt(Workers.Backlog::running).sum();
        List<Worker> workers = load.machines().stream()
                .map(machine -> new Worker(
                        machine.name(),
                        load.isAlive(machine),
                        machine.codes(),
                        machine.slots(),
                        machine.running(),
                        machine.judged()))
                .toList();
        return new Status(
                load.waiting(), running, load.oldestWaitMillis(), load.recent().meanWaitMillis(), workers);
    }
}
