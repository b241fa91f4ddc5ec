package judge.app.cli;

import static java.util.stream.Collectors.joining;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import judge.app.server.Server;
import judge.contest.rules.Contest;
import judge.contest.store.Contests;
import judge.engine.judging.Author;
import judge.engine.model.LanguageDescriptor;
import judge.engine.model.LanguageId;
import judge.engine.model.Notation;
import judge.engine.model.Refusal;
import judge.engine.sandbox.LoopbackPeers;
import judge.platform.access.SignIns;
import judge.platform.cli.DatabaseOption;
import judge.platform.cli.Exit;
import judge.platform.cli.Home;
import judge.platform.cli.Subcommand;
import judge.platform.cli.Terminal;
import judge.platform.network.Address;
import judge.platform.network.NetworkSettings;
import judge.platform.network.ServerCertificate;
import judge.platform.queue.LanguageOffer;
import judge.platform.store.Store;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Open the judge in a browser, for practice, a course or a contest.",
        footer = {"%nExamples:", "  judge serve", "  judge serve --lan"})
public final class ServeCommand extends Subcommand {
    @Option(names = "--port", paramLabel = "N", description = "The port: 8080 by default, or 0 for any free one.")
    int port = Home.USUAL_PORT;

    @Option(names = "--lan", description = "Listen on the network too, with HTTPS. Everything then needs a login.")
    boolean lan;

    @Option(names = "--listen", paramLabel = "ADDRESS", description = "Listen on this one IP address.")
    @Nullable
    String listen;

    @Option(
            names = "--name",
            paramLabel = "HOST",
            description =
                    "A host name to answer to and to show the room, or a proxy's https:// address. Everything then needs a login.")
    List<String> names = new ArrayList<>();

    @Option(
            names = "--certificate",
            paramLabel = "FILE",
            description = "A PEM certificate with its chain, in place of the judge's own.")
    @Nullable
    String certificate;

    @Option(names = "--key", paramLabel = "FILE", description = "That certificate's private key, as PEM.")
    @Nullable
    String key;

    @Option(
            names = "--plain-http",
            description = "Encrypt nothing: for a room that you trust, or a proxy on another machine.")
    boolean plainHttp;

    @Option(names = "--no-open", description = "Do not open a browser.")
    boolean noOpen;

    @Mixin
    DatabaseOption database;

    @Mixin
    JudgingOptions judging;

    @Override
    public Integer call() {
        if (port < 0 || port > 65_535) {
            throw new Refusal("--port must be from 0 to 65535.");
        }
        judging.check(database.address(services).isPresent() ? 0 : 1);
        NetworkSettings network = secured(network());
        services.home().server().ifPresent(running -> {
            throw new Refusal("A judge is already serving " + services.home().folder() + " at " + running.url()
                    + ", so that port is in use. Use that one, stop it first, or set JUDGE_HOME to another folder.");
        });
        Server server = new Server(
                new Server.Settings(network, LoopbackPeers::isOwn, JudgingOptions.machineName(services), judging.slots),
                () -> database.open(io, services),
                services.warmJudge(judging.noSandbox),
                services.catalog(),
                services.home().folder(),
                services.clock());
        // In this order, an interrupted job is given no verdict.
        services.beforeSandbox(server::stop);
        services.afterSandbox(server::close);
        int bound = server.start(port);
        Home.Server running = new Home.Server(
                bound,
                network.localUrl(bound),
                network.isPrivate() ? List.of() : network.networkAddresses(bound),
                network.certificate() == null ? "" : network.certificate().fingerprint());
        services.home().rememberProblemPlaces(services.ownProblemFolders(), true);
        services.home().renewToken(new SignIns(server.store()));
        services.home().rememberServer(running);
        services.afterSandbox(services.home()::forgetServer);
        greet(server.store(), running, server.languages());
        services.awaitClose();
        return Exit.DONE;
    }

    private NetworkSettings network() {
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
            names.forEach(name -> known.add(NetworkSettings.hostOf(name)));
            if (!bound.isLoopbackAddress()) {
                known.addAll(
                        List.of(JudgingOptions.machineName(services), JudgingOptions.machineName(services) + ".local"));
            }
            return new NetworkSettings(bound, known, names, null);
        } catch (UnknownHostException e) {
            throw notAnAddress;
        }
    }

    private NetworkSettings secured(NetworkSettings plain) {
        if ((certificate == null) != (key == null)) {
            throw new Refusal("Give --certificate and --key together. They may name the same file.");
        }
        if (certificate == null || key == null) {
            return plainHttp || plain.address().isLoopbackAddress()
                    ? plain
                    : plain.encrypted(
                            services.home().certificateFile(), services.clock().instant());
        }
        if (plainHttp) {
            throw new Refusal("Give either --plain-http or a certificate.");
        }
        ServerCertificate given = ServerCertificate.read(io.path(certificate), io.path(key));
        if (given.hasRunOut(services.clock().instant())) {
            throw new Refusal(
                    certificate + " has run out. Renew it, or leave out --certificate and --key for the judge's own.");
        }
        return plain.with(given);
    }

    private void greet(Store store, Home.Server running, LanguageOffer languages) {
        Author author = running.network().isEmpty() ? Author.OWNER : Author.OTHERS;
        List<String> absent = new ArrayList<>();
        for (LanguageId language : LanguageId.values()) {
            Optional<String> objection = languages.objection().apply(language, author);
            if (objection.isPresent() && language.is(LanguageDescriptor.Trait.BASIC)) {
                io.err().line(Terminal.Ink.YELLOW, language.title() + " is not taken. " + objection.get());
            } else if (objection.isPresent()) {
                absent.add(language.title());
            }
        }
        if (!absent.isEmpty()) {
            io.notice("Not taken here: " + Notation.listed(absent, "and") + ". 'judge doctor' says why.");
        }
        io.out().add("The judge is at ").line(Terminal.Ink.BOLD, running.url());
        String link = new SignIns(store).hostLink(running.url());
        io.out().field("Host", link + "\nThis link signs you in, once. 'judge host' prints another.");
        if (!running.network().isEmpty()) {
            io.out().field("Room", running.network().stream().map(Address::url).collect(joining("\n")));
            if (!running.fingerprint().isEmpty()) {
                String warning = running.network().get(0).advice().isEmpty()
                        ? ""
                        : " A browser warns of it at first: choose Advanced, and go on.";
                io.out().field("SHA-256", running.fingerprint() + "\nThis is the certificate's fingerprint." + warning);
            } else if (plainHttp && names.isEmpty()) {
                io.out().field("", "Nothing is encrypted, so others on the network can read passwords and code.");
            }
            List<Contest> open = new Contests(store)
                    .all().stream()
                            .filter(contest -> !contest.joinCode().isEmpty()
                                    && !contest.isOver(services.clock().millis()))
                            .toList();
            open.forEach(contest -> io.out().field("Join code", contest.joinCode() + " for " + contest.name()));
            io.out().field("Join code", new SignIns(store).practiceCode() + " for practice alone");
        }
        io.out().field("Data", store.database().toString());
        io.out()
                .line(
                        Terminal.Ink.DIM,
                        "Ctrl-C stops it. Whatever is not judged by then is judged after the next start.");
        if (!noOpen && io.out().isTerminal()) {
            // Under WSL the browser is Windows', whose connection is not this account's.
            boolean isOwnBrowser = LoopbackPeers.canTell()
                    && running.url().startsWith("http://127.")
                    && services.sandbox().find("wslview").isEmpty()
                    && !services.environment().containsKey("WSL_DISTRO_NAME");
            SignIns signIns = new SignIns(store);
            String opened =
                    isOwnBrowser ? signIns.hostLinkForOwnAccount(running.url()) : signIns.hostLink(running.url());
            services.sandbox().openInBrowser(opened);
        }
    }
}
