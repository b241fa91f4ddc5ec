package judge.platform.cli;

import java.util.Optional;
import judge.engine.sandbox.Folders;
import judge.platform.store.Database;
import judge.platform.store.PostgresAddress;
import judge.platform.store.Store;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which database a command uses: the one named, the one in the environment, the one that the home was moved to, or SQLite. */
public final class DatabaseOption {
    private static final int CONNECTIONS = 10;

    @Option(
            names = "--database",
            paramLabel = "URL",
            description =
                    "A shared PostgreSQL, as postgresql://USER@HOST:PORT/NAME, with its password in JUDGE_DATABASE_PASSWORD.")
    @Nullable
    String url;

    private @Nullable Store opened;

    /** Whether the flag itself names one. */
    public boolean isNamed() {
        return url != null;
    }

    public Optional<PostgresAddress> address(Services services) {
        String inEnvironment = services.environment().getOrDefault(PostgresAddress.VARIABLE, "");
        if (url != null) {
            return Optional.of(PostgresAddress.parse(url, false, services.environment()));
        }
        return inEnvironment.isBlank()
                ? services.home()
                        .databaseAddress()
                        .map(moved -> PostgresAddress.parse(moved, false, services.environment()))
                : Optional.of(PostgresAddress.parse(inEnvironment, true, services.environment()));
    }

    /** Once for each command, however often it is asked. It is closed with the services. */
    public Store open(Invocation io, Services services) {
        if (opened == null) {
            opened = openToCopy(io, services);
            opened.database().requireUnicode();
        }
        return opened;
    }

    /** Also one that is unfit for further use, so that its data can be moved. */
    public Store openToCopy(Invocation io, Services services) {
        Logs.sendTo(io.err(), services);
        Folders folders = services.sandbox().folders();
        Database database = address(services)
                .map(address -> Database.postgres(address, CONNECTIONS))
                .orElseGet(() -> Database.sqlite(services.home().sqliteFile(), folders));
        services.afterSandbox(database::close);
        return Store.on(database, folders, services.clock());
    }
}
