package judge.cli;

import java.util.Optional;
import judge.sandbox.Folders;
import judge.store.Database;
import judge.store.PostgresAddress;
import judge.store.Store;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which database a command uses: the one named, the one in the environment, the one that the home was moved to, or SQLite. */
final class DatabaseOption {
    private static final int CONNECTIONS = 10;

    @Option(
            names = "--database",
            paramLabel = "URL",
            description =
                    "A shared PostgreSQL, as postgresql://USER@HOST:PORT/NAME, with its password in JUDGE_DATABASE_PASSWORD.")
    @Nullable
    String url;

    Optional<PostgresAddress> address(App app) {
        String inEnvironment = app.environment.getOrDefault(PostgresAddress.VARIABLE, "");
        if (url != null) {
            return Optional.of(PostgresAddress.parse(url, false, app.environment));
        }
        return inEnvironment.isBlank()
                ? app.home().databaseAddress().map(moved -> PostgresAddress.parse(moved, false, app.environment))
                : Optional.of(PostgresAddress.parse(inEnvironment, true, app.environment));
    }

    /** It is closed with the app. */
    Store open(App app) {
        Logs.sendTo(app);
        Folders folders = app.sandbox().folders();
        Database database = address(app)
                .map(address -> Database.postgres(address, CONNECTIONS))
                .orElseGet(() -> Database.sqlite(app.home().sqliteFile(), folders));
        app.afterSandbox(database::close);
        return Store.on(database, folders, app.clock);
    }
}
