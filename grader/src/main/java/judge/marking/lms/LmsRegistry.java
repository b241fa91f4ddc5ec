package judge.marking.lms;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Every LMS, by the name that {@code --layout} takes. */
public final class LmsRegistry implements Iterable<String> {
    /** Those that a download's paths can show, in the order in which they are tried. */
    static final List<String> TOLD_BY_PATHS = List.of("moodle", "blackboard", "brightspace", "canvas");
    /** Those that a gradebook's header can show, in the order in which they are tried. */
    static final List<String> TOLD_BY_HEADER =
            List.of("canvas", "brightspace", "blackboard", "github", "moodle", "folders");

    /** {@code assignment} is its name in GitHub Classroom, if that is known. */
    static Map<String, Lms> all(String assignment) {
        Map<String, Lms> systems = new LinkedHashMap<>();
        systems.put("moodle", new Moodle());
        systems.put("blackboard", new Blackboard());
        systems.put("brightspace", new Brightspace());
        systems.put("canvas", new Canvas());
        systems.put("github", new GitHubClassroom(assignment));
        systems.put("folders", PlainFolders.FOLDERS);
        systems.put("files", PlainFolders.FILES);
        return systems;
    }

    /** The system with this {@link Lms#name}, or else plain folders. */
    public static Lms called(String name) {
        return all("").values().stream()
                .filter(lms -> lms.name().equals(name))
                .findFirst()
                .orElse(PlainFolders.FOLDERS);
    }

    @Override
    public Iterator<String> iterator() {
        return all("").keySet().iterator();
    }
}
