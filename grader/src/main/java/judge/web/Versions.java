package judge.web;

import java.util.List;
import judge.contest.Contest;
import judge.model.Digests;
import judge.problem.JsonText;
import judge.store.Assignment;
import judge.store.Contests;
import judge.store.Store;
import judge.store.Teams;
import judge.usecase.course.Coursework;
import judge.usecase.course.Staff;
import org.jspecify.annotations.Nullable;

/** What a form was filled from. Its page sends that back as {@code ?seen=}, so that an older tab cannot undo a newer one's save. */
public final class Versions {
    private Versions() {}

    private static String digest(Object... parts) {
        return Digests.of(JsonText.of(List.of(parts))).substring(0, 16);
    }

    public static String of(Coursework work) {
        return digest(work.edition().file());
    }

    public static String of(Staff assistant) {
        return digest(assistant.scope());
    }

    public static String of(Assignment.@Nullable GradebookFile file) {
        return file == null ? "" : digest(file.column(), String.valueOf(file.points()), file.replace());
    }

    /** Teams that join by the code change nothing that the form holds. */
    static String of(Store store, Contest contest) {
        return digest(
                contest.name(),
                contest.terms().toString(),
                contest.admission().name(),
                new Contests(store)
                        .tasks(contest.id()).stream().map(Contests.Task::slug).toList(),
                contest.admission() == Contest.Admission.ROSTER
                        ? new Teams(store)
                                .of(contest.id()).stream()
                                        .map(Teams.Member::name)
                                        .toList()
                        : List.of());
    }
}
