package judge.engine.files;

import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;

/**
 * A file or folder in a download. Nothing is ever unpacked to disk, so no name can lead anywhere.
 *
 * @param path separated by slashes; a folder's ends in one
 * @param fault why it must not be read; empty if it may be
 */
public record HandedFile(String path, String fault, Opener opener) {
    public interface Opener {
        InputStream open() throws IOException;
    }

    public boolean isFolder() {
        return path.endsWith("/");
    }

    public String name() {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** In lower case; the whole name if it has no dot. */
    public String extension() {
        return name().substring(name().lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    }

    public HandedFile at(String other) {
        return new HandedFile(other, fault, opener);
    }

    /** Reads one byte more than {@code most} if there is one, since a size that an archive states may be a lie. */
    public byte[] bytes(int most) throws IOException {
        if (!fault.isEmpty()) {
            throw new IOException(fault);
        }
        try (InputStream in = opener.open()) {
            return in.readNBytes(most + 1);
        }
    }

    /** Canvas numbers a second copy as in {@code hw.tar-1.gz}. */
    public static boolean isTar(String name) {
        return name.matches("(?is).*\\.(tar([- ]\\(?\\d+\\)?)?\\.(gz|bz2)|tar|tgz)");
    }
}
