package judge.engine.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import judge.engine.model.JudgeFault;

/** Files that ship inside the jar. */
public final class Resources {
    private Resources() {}

    /** A file beside a class. */
    public static byte[] bytes(Class<?> neighbour, String name) {
        try (InputStream in = neighbour.getResourceAsStream(name)) {
            if (in == null) {
                throw new JudgeFault("The judge was built without " + name + ". Build it again with: mvn package");
            }
            return in.readAllBytes();
        } catch (IOException e) {
            throw new JudgeFault("Cannot read " + name + " from the judge's jar", e);
        }
    }

    public static String text(Class<?> neighbour, String name) {
        return new String(bytes(neighbour, name), UTF_8);
    }
}
