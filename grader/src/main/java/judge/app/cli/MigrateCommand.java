package judge.app.cli;

import java.nio.file.Files;
import judge.app.backup.MoveDatabase;
import judge.engine.model.Notation;
import judge.engine.model.Refusal;
import judge.platform.cli.DatabaseOption;
import judge.platform.cli.Exit;
import judge.platform.cli.Home;
import judge.platform.cli.Subcommand;
import judge.platform.store.Database;
import judge.platform.store.PostgresAddress;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        description = "Move this home's SQLite database to an empty PostgreSQL one, which every command then uses.",
        footer = {"%nExample:", "  judge migrate --database postgresql://judge@db.example.org/judge"})
public final class MigrateCommand extends Subcommand {
    @Mixin
    DatabaseOption database;

    @Override
    public Integer call() {
        Home home = services.home();
        home.databaseAddress().ifPresent(moved -> {
            throw new Refusal(home.folder() + " has already been moved, to " + moved + ".");
        });
        PostgresAddress address = database.address(services)
                .orElseThrow(() -> new Refusal("Name the new database with --database postgresql://USER@HOST/NAME."));
        if (!Files.exists(home.sqliteFile())) {
            throw new Refusal("There is no database in " + home.folder()
                    + " to move. To start afresh, give --database to 'judge serve'.");
        }
        if (home.server().isPresent()) {
            throw new Refusal("Stop 'judge serve' first, or what is submitted meanwhile would be left behind.");
        }
        Database to = database.open(io, services).database();
        int submissions = new MoveDatabase(home, services.sandbox().folders()).to(to, address);
        io.out()
                .line("Moved " + Notation.count(submissions, "submission")
                        + ", with every account, contest and assignment, to " + address + ".");
        io.out()
                .line("Every command now uses it. " + home.sqliteFile()
                        + " is kept as it was: to go back to it, delete database.json beside it.");
        return Exit.DONE;
    }
}
