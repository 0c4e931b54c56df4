/* Hypotenuse.exe: runs demo/launched.py in the Python beside it, and shows what that reports. */

#include <windows.h>
#include <shlwapi.h>
#include <stdio.h>

#define LONGEST 32768 /* the most that Windows allows in a path or a command */
#define UNPACK_AGAIN \
    L"Some of its files may be missing or blocked. Extract the whole zip again, or ask whoever " \
    L"looks after this computer."

static wchar_t folder[LONGEST], python[LONGEST], command[2 * LONGEST], message[2 * LONGEST];
static char report[LONGEST];

static int show(DWORD status) {
    UINT icon = status ? MB_ICONERROR : MB_ICONINFORMATION;
    MessageBoxW(NULL, message, L"Hypotenuse", icon | MB_SETFOREGROUND);
    return status;
}

static int refuse(DWORD error) {
    wchar_t reason[512] = L"";
    FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, NULL, error, 0,
                   reason, ARRAYSIZE(reason), NULL);
    swprintf(message, ARRAYSIZE(message),
             L"Hypotenuse cannot start, because Windows would not run %ls.\n\n%ls\n" UNPACK_AGAIN,
             python, reason);
    return show(1);
}

int WINAPI wWinMain(HINSTANCE self, HINSTANCE unused, wchar_t *arguments, int how_shown) {
    GetModuleFileNameW(NULL, folder, LONGEST);
    *wcsrchr(folder, L'\\') = 0;
    swprintf(python, LONGEST, L"%ls\\program\\python.exe", folder);
    if (!PathFileExistsW(python)) {
        swprintf(message, ARRAYSIZE(message),
                 L"Hypotenuse cannot start, because the rest of its files are not beside it.\n\n"
                 L"If it is still in its zip, right-click the zip and choose Extract All. Then open "
                 L"Hypotenuse in the new folder.\n\nIf you moved it, put it back and make a "
                 L"shortcut instead.\n\nThe missing file is %ls.", python);
        return show(1);
    }

    HANDLE reader, writer;
    if (!CreatePipe(&reader, &writer, NULL, 0)) return refuse(GetLastError());
    SetHandleInformation(writer, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    HANDLE nothing = CreateFileW(L"NUL", GENERIC_READ | GENERIC_WRITE,
                                 FILE_SHARE_READ | FILE_SHARE_WRITE, &inherited, OPEN_EXISTING, 0, NULL);
    STARTUPINFOW streams = {.cb = sizeof streams, .dwFlags = STARTF_USESTDHANDLES,
                            .hStdInput = nothing, .hStdOutput = writer, .hStdError = nothing};
    PROCESS_INFORMATION child;
    swprintf(command, ARRAYSIZE(command), L"\"%ls\" -I -m demo.launched %ls", python, arguments);
    SetErrorMode(SEM_FAILCRITICALERRORS); /* a missing library gets our message, and no other */
    /* Unlike pythonw.exe, this has a hidden console. Its children share it, so none opens one. */
    if (!CreateProcessW(python, command, NULL, NULL, TRUE, CREATE_NO_WINDOW, NULL, NULL, &streams,
                        &child))
        return refuse(GetLastError());
    CloseHandle(writer);

    DWORD length = 0, more, status;
    while (length < LONGEST - 1 && ReadFile(reader, report + length, LONGEST - 1 - length, &more, NULL))
        length += more;
    CloseHandle(reader);
    WaitForSingleObject(child.hProcess, INFINITE);
    GetExitCodeProcess(child.hProcess, &status);
    if (length)
        MultiByteToWideChar(CP_UTF8, 0, report, -1, message, ARRAYSIZE(message));
    else if (status)
        swprintf(message, ARRAYSIZE(message),
                 L"Hypotenuse stopped unexpectedly, with code 0x%lX. Try opening it again.\n\n"
                 UNPACK_AGAIN, status);
    return *message ? show(status) : 0;
}
