package judge.app.cli;

import judge.platform.access.SignIns;
import judge.platform.cli.DatabaseOption;
import judge.platform.cli.Exit;
import judge.platform.cli.Subcommand;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Print a link that signs a browser in as the host.",
        footer = {"%nExamples:", "  judge host", "  judge host --token"})
public final class HostCommand extends Subcommand {
    @Mixin
    DatabaseOption database;

    @Option(names = "--token", description = "Print a token for a script or for Prometheus instead. It lasts a year.")
    boolean token;

    @Option(names = "--revoke", description = "First cancel all of the host's links, tokens and signed-in browsers.")
    boolean revoke;

    @Override
    public Integer call() {
        SignIns signIns = new SignIns(database.open(io, services));
        if (revoke) {
            signIns.signHostOutEverywhere();
            services.home().renewToken(signIns);
        }
        String url = services.home().localUrl();
        io.out().line(token ? signIns.hostTokenForScripts() : signIns.hostLink(url));
        if (!token && services.home().server().isEmpty()) {
            io.notice("The link works once 'judge serve' is running.");
        }
        return Exit.DONE;
    }
}
