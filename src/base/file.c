#include "base/file.h"

#include "base/fatal.h"
#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

FileData file_data_copy(const char *bytes, size_t size)
{
    const FileData copy = {.bytes = NEW(char, size + 1), .size = size};

    if (size > 0)
        memcpy(copy.bytes, bytes, size);
    return copy;
}

bool file_data_equal(FileData a, FileData b)
{
    return a.size == b.size && (a.size == 0 || memcmp(a.bytes, b.bytes, a.size) == 0);
}

FILE *file_data_open(FileData *data)
{
    FILE *stream = open_memstream(&data->bytes, &data->size);

    if (stream == NULL)
        fatal_exit("out of memory");
    return stream;
}

void file_data_close(FILE *stream)
{
    if (ferror(stream) || fclose(stream) != 0)
        fatal_exit("out of memory");
}

bool file_refuse_size(const char *path, int max_mib, Error *error)
{
    error_at(error, file_location_start(path), "is too large: the limit is %d MiB", max_mib);
    error->kind = ERROR_DAMAGED;
    return false;
}

static bool read_open_file(FileData *data, int fd, FileLocation location, int max_mib, Error *error)
{
    struct stat status;

    if (fstat(fd, &status) != 0)
        return error_at(error, location, "%s", strerror(errno));
    if (S_ISDIR(status.st_mode))
        return error_at(error, location, "is a directory, not a file");
    if (!S_ISREG(status.st_mode))
        return error_at(error, location, "is a device or a pipe, not a file");
    if (status.st_size > (off_t)max_mib * BYTES_PER_MIB)
        return file_refuse_size(location.path, max_mib, error);

    const size_t size = (size_t)status.st_size;
    ssize_t count = 0;
    *data = (FileData){.bytes = NEW(char, size + 1)};
    while ((count = read(fd, data->bytes + data->size, size - data->size)) > 0)
        data->size += (size_t)count;
    if (count == 0)
        return true;

    error_at(error, location, "%s", strerror(errno));
    free(data->bytes);
    return false;
}

bool file_read(FileData *data, const char *path, int max_mib, Error *error)
{
    /* Without O_NONBLOCK, opening a FIFO would wait for a writer. */
    const int fd = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);

    if (fd < 0)
        return error_at(error, file_location_start(path), "%s", strerror(errno));

    const bool succeeded = read_open_file(data, fd, file_location_start(path), max_mib, error);
    close(fd);
    return succeeded;
}

bool file_holds_other_than(const char *path, const char *signature)
{
    char start[PATH_CAPACITY] = "";
    const int fd = file_is_regular(path) ? open(path, O_RDONLY | O_CLOEXEC) : -1;

    if (fd < 0)
        return file_is_regular(path);

    const ssize_t size = read(fd, start, sizeof start - 1);
    close(fd);
    return size > 0 && strncmp(start, signature, strlen(signature)) != 0;
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

bool file_is_directory(const char *path)
{
    struct stat status;

    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool file_is_regular(const char *path)
{
    struct stat status;

    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool file_is_read_only(const char *path)
{
    struct stat status;

    return stat(path, &status) == 0 &&
           ((status.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0 || access(path, W_OK) != 0);
}

void file_close_all_but(int kept)
{
    enum { MAX_DESCRIPTORS = 1024 };

    for (int fd = STDERR_FILENO + 1; fd < MAX_DESCRIPTORS; fd++) {
        if (fd != kept)
            close(fd);
    }
}

void path_format(char path[PATH_CAPACITY], const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    if (vsnprintf(path, PATH_CAPACITY, format, arguments) >= PATH_CAPACITY)
        path[0] = '\0';
    va_end(arguments);
}

FilePath path_of(const char *format, ...)
{
    FilePath path;
    va_list arguments;

    va_start(arguments, format);
    if (vsnprintf(path.text, sizeof path.text, format, arguments) >= PATH_CAPACITY)
        path.text[0] = '\0';
    va_end(arguments);
    return path;
}

const char *path_base_name(const char *path)
{
    const char *slash = strrchr(path, '/');

    return slash != NULL ? slash + 1 : path;
}

const char *path_suffix(const char *path)
{
    const char *dot = strrchr(path_base_name(path), '.');

    return dot != NULL ? dot : strchr(path, '\0');
}

FilePath path_title(const char *path)
{
    enum { KEY_DIGITS = 16 };
    const char *file = path_base_name(path);
    const FilePath stem = path_of("%.*s", (int)(path_suffix(file) - file), file);
    const char *key = path_suffix(stem.text);

    if (key > stem.text && strlen(key) == 1 + KEY_DIGITS &&
        strspn(key + 1, "0123456789abcdef") == KEY_DIGITS)
        return path_of("%.*s", (int)(key - stem.text), stem.text);
    return stem.text[0] != '\0' ? stem : path_of("%s", file);
}

void path_join(char path[PATH_CAPACITY], const char *directory, const char *name)
{
    const bool needs_slash = path_base_name(directory)[0] != '\0';

    path_format(path, "%s%s%s", directory, needs_slash ? "/" : "", name);
}

void path_beside(char path[PATH_CAPACITY], const char *sibling, const char *name)
{
    const int directory_length = (int)(path_base_name(sibling) - sibling);

    path_format(path, "%.*s%s", directory_length, sibling, name);
}

void path_make_absolute(char absolute[PATH_CAPACITY], const char *given)
{
    char directory[PATH_CAPACITY];

    absolute[0] = '\0';
    if (given[0] != '/' && getcwd(directory, sizeof directory) != NULL)
        path_format(absolute, "%s/%s", directory, given);
    if (absolute[0] == '\0')
        path_format(absolute, "%s", given);
}

static const char *skip_directory(const char *path, const char *directory)
{
    size_t length = strlen(directory);

    while (length > 0 && directory[length - 1] == '/')
        length--;
    if (length == 0 || strncmp(path, directory, length) != 0 || path[length] != '/')
        return NULL;
    return path + length + strspn(path + length, "/");
}

const char *path_below(const char *path, const char *directory)
{
    char absolute[PATH_CAPACITY];

    if (directory[0] == '\0')
        return NULL;
    path_make_absolute(absolute, directory);

    char *real = realpath(directory, NULL);
    const char *rest = skip_directory(path, absolute);
    if (rest == NULL && real != NULL)
        rest = skip_directory(path, real);
    free(real);
    return rest;
}

DirectoryWalk directory_walk(const char *directory)
{
    return (DirectoryWalk){.stream = opendir(directory), .directory = path_of("%s", directory)};
}

bool directory_next(DirectoryWalk *walk)
{
    const struct dirent *entry = walk->stream != NULL ? readdir(walk->stream) : NULL;

    if (entry != NULL) {
        walk->name = entry->d_name;
        path_join(walk->path, walk->directory.text, walk->name);
    } else if (walk->stream != NULL) {
        closedir(walk->stream);
    }
    return entry != NULL;
}
