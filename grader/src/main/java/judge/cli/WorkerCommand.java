package judge.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import judge.model.LanguageId;
import judge.model.Refusal;
import judge.store.Store;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "worker",
        description = "Judge for a server on another machine, through the PostgreSQL database that both use.",
        footer = {"%nExample:", "  judge worker --database postgresql://judge@db.example.org/judge"})
final class WorkerCommand implements Callable<Integer> {
    @Mixin
    Help help;

    @Mixin
    DatabaseOption database;

    @Mixin
    JudgingOptions judging;

    @Option(
            names = "--languages",
            split = ",",
            paramLabel = "LANG",
            description = "Take only these, of the languages that this machine has.")
    List<String> wanted = new ArrayList<>();

    private final App app;

    WorkerCommand(App app) {
        this.app = app;
    }

    @Override
    public Integer call() {
        judging.check(1);
        if (database.address(app).isEmpty()) {
            throw new Refusal(
                    "Name the server's database with --database postgresql://USER@HOST/NAME. On one machine, 'judge serve' needs no worker.");
        }
        List<LanguageId> only = wanted.stream().map(SubmissionOptions::language).toList();
        Store store = database.open(app);
        Set<LanguageId> languages = judging.languages(app, store, JudgingOptions.lacks(app));
        if (!only.isEmpty()) {
            languages.retainAll(only);
        }
        judging.crew(app, store, languages, submission -> {}).start();
        app.out.line("Judging " + JudgingOptions.titles(languages) + " for " + store.database() + ", " + judging.slots
                + " at a time. Ctrl-C stops it.");
        if (languages.size() < (only.isEmpty() ? LanguageId.values().length : only.size())) {
            app.notice("'judge doctor' says why the other languages are left out.");
        }
        app.awaitClose();
        return Exit.DONE;
    }
}
