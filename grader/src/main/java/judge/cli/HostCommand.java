package judge.cli;

import java.util.concurrent.Callable;
import judge.store.Account;
import judge.store.Accounts;
import judge.store.Store;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "host",
        description = "Print a link that signs a browser in as the host.",
        footer = {"%nExamples:", "  judge host", "  judge host --token"})
final class HostCommand implements Callable<Integer> {
    @Mixin
    Help help;

    @Mixin
    DatabaseOption database;

    @Option(names = "--token", description = "Print a token for a script or for Prometheus instead. It lasts a year.")
    boolean token;

    @Option(names = "--revoke", description = "First cancel all of the host's links, tokens and signed-in browsers.")
    boolean revoke;

    private final App app;

    HostCommand(App app) {
        this.app = app;
    }

    static String link(Store store, String url) {
        return url + "/login/" + store.accounts().issue(Account.HOST, Accounts.Purpose.LINK);
    }

    @Override
    public Integer call() {
        Store store = database.open(app);
        if (revoke) {
            store.accounts().revokeAll(Account.HOST);
        }
        app.out.line(
                token
                        ? store.accounts().issue(Account.HOST, Accounts.Purpose.SCRIPT)
                        : link(store, app.home().localUrl()));
        if (!token && app.home().server().isEmpty()) {
            app.notice("The link works once 'judge serve' is running.");
        }
        return Exit.DONE;
    }
}
