package judge.web;

import static java.util.stream.Collectors.joining;
import static judge.web.Route.Access.ANYONE;
import static judge.web.Route.Access.OWNER;

import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import judge.model.LanguageId;
import judge.problem.JsonText;
import judge.store.Store;
import judge.store.Workers;

/** The workers and the queue. How long judging takes hints at verdicts, so all but bare health is for the host. */
final class StatusRoutes {
    private final Store store;

    StatusRoutes(Store store) {
        this.store = store;
    }

    List<Route> routes() {
        return List.of(
                Route.get(
                        "/status",
                        OWNER,
                        call -> call.page(
                                "status",
                                "code",
                                call.site.exposure().isPrivate()
                                        ? ""
                                        : store.accounts().practiceCode())),
                Route.get(
                        "/status/parts/load",
                        OWNER,
                        call -> call.part("parts/load", "load", store.workers().load())),
                Route.get(
                        "/api/status",
                        OWNER,
                        call -> call.json(toJson(store.workers().load()))),
                Route.get(
                        "/metrics",
                        OWNER,
                        call -> call.http
                                .contentType("text/plain; version=0.0.4; charset=utf-8")
                                .result(metrics(store.workers().load()))),
                Route.get("/health", ANYONE, call -> {
                    boolean judging = store.workers().load().alive() > 0;
                    call.http.status(judging ? 200 : 503);
                    call.json(
                            judging
                                    ? Map.of("status", "ok")
                                    : Map.of(
                                            "error",
                                            "No worker is running, so submissions are stored but not judged."));
                }));
    }

    private static Map<String, Object> toJson(Workers.Load load) {
        return JsonText.object(
                "waiting", load.waiting(),
                "running",
                        load.backlogs().stream()
                                .mapToInt(Workers.Backlog::running)
                                .sum(),
                "oldestWaitMillis", load.oldestWaitMillis(),
                "meanWaitMillis", load.recent().meanWaitMillis(),
                "workers",
                        load.machines().stream()
                                .map(machine -> JsonText.object(
                                        "name",
                                        machine.name(),
                                        "alive",
                                        load.isAlive(machine),
                                        "languages",
                                        machine.codes(),
                                        "slots",
                                        machine.slots(),
                                        "running",
                                        machine.running(),
                                        "judged",
                                        machine.judged()))
                                .toList());
    }

    private static String metrics(Workers.Load load) {
        Workers.Recent recent = load.recent();
        return gauge("workers", "Workers that are alive.", load.alive())
                + gauge("slots", "Jobs that the workers can run at once.", load.slots())
                + byLanguage("queue_waiting", "Judgings that have not started.", load, Workers.Backlog::waiting)
                + byLanguage(
                        "queue_running", "Judgings that have started and not finished.", load, Workers.Backlog::running)
                + gauge(
                        "queue_oldest_wait_seconds",
                        "How long the oldest judging has waited to start.",
                        (double) load.oldestWaitMillis() / 1000)
                + gauge("recent_judgings", "Judgings finished in the last five minutes.", recent.judged())
                + gauge("recent_judge_errors", "Of those, the ones that ended as JE.", recent.faults())
                + gauge(
                        "recent_mean_wait_seconds",
                        "Their mean wait to start.",
                        (double) recent.meanWaitMillis() / 1000)
                + gauge(
                        "recent_longest_wait_seconds",
                        "Their longest wait to start.",
                        (double) recent.longestWaitMillis() / 1000)
                + gauge(
                        "server_threads",
                        "The server's live threads.",
                        ManagementFactory.getThreadMXBean().getThreadCount())
                + gauge(
                        "server_heap_bytes",
                        "The server's heap in use.",
                        ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
    }

    private static String heading(String name, String help) {
        return "# HELP judge_" + name + " " + help + "\n# TYPE judge_" + name + " gauge\n";
    }

    private static String gauge(String name, String help, Number value) {
        return heading(name, help) + "judge_" + name + " " + value + "\n";
    }

    private static String byLanguage(
            String name, String help, Workers.Load load, ToIntFunction<Workers.Backlog> count) {
        return Arrays.stream(LanguageId.values())
                .map(LanguageId::code)
                .map(code -> "judge_" + name + "{language=\"" + code + "\"} "
                        + load.backlogs().stream()
                                .filter(backlog -> backlog.language().equals(code))
                                .mapToInt(count)
                                .sum()
                        + "\n")
                .collect(joining("", heading(name, help), ""));
    }
}
