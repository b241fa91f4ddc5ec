package judge.marking.lms;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import judge.engine.model.Lists;

/** Every LMS, by the name that {@code --layout} takes. */
public final class LmsRegistry implements Iterable<String> {

    /** Their paths are whatever people chose. */
    private static final List<String> OF_ANY_PATH = List.of("github", "folders", "files");
    /** Their gradebooks' columns could be almost any. */
    private static final List<String> OF_ANY_HEADER = List.of("github", "moodle", "folders");

    /** {@code assignment} is its name in GitHub Classroom, if that is known. */
    static Map<String, Lms> all(String assignment) {
        Map<String, Lms> systems = new LinkedHashMap<>();
        // Add a new one here. Paths are tried in this order and headers in the reverse, and the first that fits is
        // taken.
        systems.put("moodle", new Moodle());
        systems.put("blackboard", new Blackboard());
        systems.put("brightspace", new Brightspace());
        systems.put("canvas", new Canvas());
        systems.put("github", new GitHubClassroom(assignment));
        systems.put("folders", PlainFolders.FOLDERS);
        systems.put("files", PlainFolders.FILES);
        return systems;
    }

    /** Those that a download's paths can show. */
    static List<String> toldByPaths() {
        return all("").keySet().stream()
                .filter(name -> !OF_ANY_PATH.contains(name))
                .toList();
    }

    /** In the order in which a gradebook's header is tried. */
    static List<Lms> toldByHeader() {
        List<String> strict = new ArrayList<>(toldByPaths());
        strict.removeAll(OF_ANY_HEADER);
        Collections.reverse(strict);
        return Lists.joined(strict, OF_ANY_HEADER).stream().map(all("")::get).toList();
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
