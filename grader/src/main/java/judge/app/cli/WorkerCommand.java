package judge.app.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import judge.app.server.JobRunner;
import judge.engine.judging.Judge;
import judge.engine.model.LanguageId;
import judge.engine.model.Refusal;
import judge.platform.cli.DatabaseOption;
import judge.platform.cli.Exit;
import judge.platform.cli.LanguageCodes;
import judge.platform.cli.Subcommand;
import judge.platform.queue.LanguageOffer;
import judge.platform.queue.QueueWorker;
import judge.platform.store.Store;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Judge for a server on another machine, through the PostgreSQL database that both use.",
        footer = {"%nExample:", "  judge worker --database postgresql://judge@db.example.org/judge"})
public final class WorkerCommand extends Subcommand {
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

    @Override
    public Integer call() {
        judging.check(1);
        if (database.address(services).isEmpty()) {
            throw new Refusal(
                    "Name the server's database with --database postgresql://USER@HOST/NAME. On one machine, 'judge serve' needs no worker.");
        }
        List<LanguageId> only = wanted.stream().map(LanguageCodes::parse).toList();
        Store store = database.open(io, services);
        Judge judge = services.warmJudge(judging.noSandbox);
        Set<LanguageId> languages = new TreeSet<>(
                LanguageOffer.of(judge, store, LanguageOffer.lacks(judge)).judgedHere());
        if (!only.isEmpty()) {
            languages.retainAll(only);
        }
        QueueWorker worker = QueueWorker.judging(
                store,
                new JobRunner(store, judge),
                new QueueWorker.Settings(JudgingOptions.machineName(services), languages, judging.slots),
                submission -> {});
        // In this order, an interrupted job is given no verdict.
        services.beforeSandbox(worker::abandonJobs);
        services.afterSandbox(worker::close);
        worker.start();
        io.out()
                .line("Judging " + String.join(", ", LanguageId.titles(languages::contains)) + " for "
                        + store.database() + ", " + judging.slots + " at a time. Ctrl-C stops it.");
        if (languages.size() < (only.isEmpty() ? LanguageId.values().length : only.size())) {
            io.notice("'judge doctor' says why the other languages are left out.");
        }
        services.awaitClose();
        return Exit.DONE;
    }
}
