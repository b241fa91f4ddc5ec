package judge.marking.lms;

import java.util.Optional;
import java.util.function.Function;
import judge.engine.files.HandedFile;
import judge.marking.work.Attribution;

/**
 * GitHub Classroom: a clone for each student, named {@code assignment-login}.
 *
 * @param assignment its slug, if the folder around the clones tells it; otherwise empty.
 */
record GitHubClassroom(String assignment) implements Lms {
    @Override
    public String name() {
        return "GitHub Classroom";
    }

    @Override
    public Function<HandedFile, Optional<Attribution>> reader(Context context) {
        String shared = PlainFolders.folderPrefix(context.files());
        int skipped = !assignment.isEmpty() && shared.startsWith(assignment + "-")
                ? assignment.length() + 1
                : shared.lastIndexOf('-') + 1;
        return file -> {
            int slash = file.path().indexOf('/');
            return slash < 0
                    ? Optional.empty()
                    : Attribution.of(
                            file.path().substring(skipped, slash),
                            file.path().substring(0, slash),
                            file.path().substring(slash + 1),
                            "");
        };
    }

    @Override
    public Optional<Columns> columns(CsvHeader header) {
        return header.has("github_username")
                ? Optional.of(new Columns(
                        header.all("github_username", "student_repository_name", "roster_identifier"),
                        header.all("roster_identifier"),
                        header.all("points_awarded")))
                : Optional.empty();
    }

    @Override
    public boolean isUnmarked(String cell) {
        return cell.isEmpty() || cell.equals("0");
    }

    @Override
    public String maximum(CsvHeader header, int column, int row) {
        return header.table().get(row, header.find("points_available"));
    }
}
