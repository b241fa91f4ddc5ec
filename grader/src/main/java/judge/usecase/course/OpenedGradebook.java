package judge.usecase.course;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import judge.classroom.Controls;
import judge.classroom.Homework;
import judge.classroom.Mark;
import judge.classroom.MarkFiles;
import judge.classroom.Upload;
import judge.classroom.lms.ColumnUnclear;
import judge.classroom.lms.Gradebook;
import judge.classroom.lms.Table;
import judge.store.Assignment;
import judge.store.HandIns;
import judge.store.Store;
import org.jspecify.annotations.Nullable;

/**
 * The teacher's gradebook, read, or the lack of one.
 *
 * @param rows for telling who is who, even while the column for the marks is not known
 * @param upload present once it is
 * @param hasPoints whether the teacher has stated that column's maximum
 */
public record OpenedGradebook(Optional<Gradebook> rows, Optional<Upload> upload, boolean hasPoints) {
    /** Each call reads it afresh, since entering marks changes it. */
    static OpenedGradebook of(Store store, Assignment.@Nullable GradebookFile file) {
        if (file == null) {
            return new OpenedGradebook(Optional.empty(), Optional.empty(), false);
        }
        Table table = Table.of(new HandIns(store).content(file.digest()), file.name());
        Optional<Gradebook> chosen;
        try {
            chosen = Optional.of(Gradebook.of(table, file.name(), file.column()));
        } catch (ColumnUnclear leftToTheTeacher) {
            chosen = Optional.empty();
        }
        Optional<Gradebook> rows = chosen.or(() -> Gradebook.ofStudents(table));
        if (!file.groups().isEmpty()) {
            rows.orElseThrow()
                    .readGroups(
                            Table.of(new HandIns(store).content(file.groups()), "The file of groups"),
                            "The file of groups");
        }
        return new OpenedGradebook(
                rows,
                chosen.map(book -> new Upload(
                        book,
                        Objects.requireNonNullElse(file.points(), Upload.USUAL_POINTS),
                        file.replace(),
                        Controls.PAGES)),
                file.points() != null);
    }

    /** Those that could take the marks, the likely ones first. */
    public List<String> columns() {
        return rows.map(Gradebook::columnChoices).orElse(List.of());
    }

    /** Whether it comes to this one of {@link MarkFiles#GRADEBOOKS}. */
    public boolean offers(String file) {
        return upload.filter(into -> file.equals(MarkFiles.GRADEBOOKS.get(0))
                        || into.gradebook().hasOtherColumns())
                .isPresent();
    }

    /** {@code written} has the judge's own earlier marks by cell, and gains this one. */
    Mark enter(Homework homework, Mark mark, Map<String, List<Double>> written) {
        return upload.map(into -> into.enter(homework, mark, written)).orElse(mark);
    }
}
