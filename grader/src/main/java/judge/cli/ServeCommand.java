package judge.cli;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import judge.contest.Contest;
import judge.model.LanguageId;
import judge.model.Refusal;
import judge.queue.Crew;
import judge.queue.Dispatcher;
import judge.store.Store;
import judge.web.Bell;
import judge.web.Exposure;
import judge.web.Site;
import judge.web.WebServer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "serve",
        description = "Open the judge in a browser, for practice or for a contest.",
        footer = {"%nExamples:", "  judge serve", "  judge serve --lan"})
final class ServeCommand implements Callable<Integer> {
    @Mixin
    Help help;

    @Option(names = "--port", paramLabel = "N", description = "The port: 8080 by default, or 0 for any free one.")
    int port = Home.USUAL_PORT;

    @Option(names = "--lan", description = "Listen on the network too. Everything then needs a login.")
    boolean lan;

    @Option(names = "--listen", paramLabel = "ADDRESS", description = "Listen on this one IP address.")
    @Nullable
    String listen;

    @Option(
            names = "--name",
            paramLabel = "HOST",
            description = "A host name to answer to, such as a proxy's. Everything then needs a login.")
    List<String> names = new ArrayList<>();

    @Option(names = "--no-open", description = "Do not open a browser.")
    boolean noOpen;

    @Mixin
    DatabaseOption database;

    @Mixin
    JudgingOptions judging;

    private final App app;

    ServeCommand(App app) {
        this.app = app;
    }

    @Override
    public Integer call() {
        if (port < 0 || port > 65_535) {
            throw new Refusal("--port must be from 0 to 65535.");
        }
        judging.check(database.address(app).isPresent() ? 0 : 1);
        Exposure exposure = exposure();
        app.home().server().ifPresent(running -> {
            throw new Refusal("A judge is already serving " + app.home().folder() + " at " + running.url()
                    + ", so that port is in use. Use that one, stop it first, or set JUDGE_HOME to another folder.");
        });
        CompletableFuture<Map<LanguageId, String>> probing =
                CompletableFuture.supplyAsync(() -> JudgingOptions.lacks(app));
        app.judge();
        Store store = database.open(app);
        Map<LanguageId, String> lacks = probing.join();
        Bell verdicts = new Bell(store.database().isShared());
        Crew crew = judging.slots == 0
                ? null
                : judging.crew(app, store, judging.languages(app, store, lacks), verdicts::ring);
        BiFunction<LanguageId, Boolean, String> unavailable = unavailable(store, lacks);
        WebServer server = new WebServer(new Site(
                store,
                crew == null ? new Dispatcher(store, app.clock) : crew.dispatcher(),
                verdicts,
                app.catalog(),
                app.judge(),
                app.journal(),
                app.clock,
                exposure,
                unavailable));
        app.beforeSandbox(server::close);
        int bound = server.start(port);
        if (crew != null) {
            crew.start();
        }
        Home.Server running = new Home.Server(
                bound, exposure.localUrl(bound), exposure.isPrivate() ? List.of() : exposure.networkUrls(bound));
        app.home().rememberServer(running);
        app.afterSandbox(app.home()::forgetServer);
        greet(store, running, unavailable);
        app.awaitClose();
        return Exit.DONE;
    }

    private Exposure exposure() {
        String address = listen != null ? listen : lan ? "0.0.0.0" : "127.0.0.1";
        Refusal notAnAddress = new Refusal(
                "--listen takes an IP address of this machine, such as 192.168.1.20. For all of them, use --lan.");
        if (!address.matches(
                "localhost|(25[0-5]|2[0-4]\\d|1?\\d?\\d)(\\.(25[0-5]|2[0-4]\\d|1?\\d?\\d)){3}|[0-9a-fA-F]*:[0-9a-fA-F:]*")) {
            throw notAnAddress;
        }
        try {
            InetAddress bound = InetAddress.getByName(address);
            Set<String> known = new HashSet<>();
            names.forEach(name -> known.add(name.toLowerCase(Locale.ROOT)));
            if (!bound.isLoopbackAddress()) {
                known.addAll(List.of(JudgingOptions.machineName(app), JudgingOptions.machineName(app) + ".local"));
            }
            return new Exposure(bound, known);
        } catch (UnknownHostException e) {
            throw notAnAddress;
        }
    }

    /** On a shared database a language is refused only while there are workers and none has it. */
    private BiFunction<LanguageId, Boolean, String> unavailable(Store store, Map<LanguageId, String> lacks) {
        String unsafe = GradeCommand.unsafeReason(app, judging.noSandbox);
        return (language, owner) -> {
            String lack = lacks.getOrDefault(language, "");
            if (store.database().isShared()) {
                List<String> taken = store.workers().languagesOfEach();
                return taken.isEmpty() || taken.stream().anyMatch(codes -> codes.contains(language.code()))
                        ? ""
                        : "No worker has that language. Use another, or ask the host to start one that has.";
            }
            return !lack.isEmpty() || owner || language == LanguageId.JAVA || unsafe.isEmpty()
                    ? lack
                    : "Here " + unsafe;
        };
    }

    private void greet(Store store, Home.Server running, BiFunction<LanguageId, Boolean, String> unavailable) {
        for (LanguageId language : LanguageId.values()) {
            String reason = unavailable.apply(language, running.networkUrls().isEmpty());
            if (!reason.isEmpty()) {
                app.err.line(Screen.Ink.YELLOW, language.title() + " is not taken. " + reason);
            }
        }
        app.out.add("The judge is at ").line(Screen.Ink.BOLD, running.url());
        app.out.field(
                "Host",
                HostCommand.link(store, running.url())
                        + "\nThis link signs you in, once. 'judge host' prints another.");
        if (!running.networkUrls().isEmpty()) {
            app.out.field("Room", String.join("\n", running.networkUrls()));
            List<Contest> open = store.contests().all().stream()
                    .filter(contest -> !contest.joinCode().isEmpty() && !contest.isOver(app.clock.millis()))
                    .toList();
            open.forEach(contest -> app.out.field("Join code", contest.joinCode() + " for " + contest.name()));
            app.out.field("Join code", store.accounts().practiceCode() + " for practice alone");
        }
        app.out.field("Data", store.database().toString());
        app.out.line(Screen.Ink.DIM, "Ctrl-C stops it. Whatever is not judged by then is judged after the next start.");
        if (!noOpen && app.out.isTerminal()) {
            app.sandbox().openInBrowser(HostCommand.link(store, running.url()));
        }
    }
}
