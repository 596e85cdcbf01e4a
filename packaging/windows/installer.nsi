; Installs for the current user alone, so it asks for no administrator. steps.py defines the names in capitals.
Target ${TARGET}
Name "Tablée"
OutFile "${INSTALLER}"
InstallDir "$LOCALAPPDATA\Programs\Tablee"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID zlib

!define CLASSES "Software\Classes"
!define KIND "Tablee.Game"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Tablee"
!define SHORTCUT "$SMPROGRAMS\Tablée.lnk"
!define FILE_TYPES_CHANGED 0x08000000

!include LogicLib.nsh
!include MUI2.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\tableew.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE "English"
!insertmacro MUI_LANGUAGE "French"

LangString SavedGame ${LANG_ENGLISH} "Tablée saved game"
LangString SavedGame ${LANG_FRENCH} "Partie de Tablée"
LangString StillOpen ${LANG_ENGLISH} "Tablée is open. Close it, and then try again."
LangString StillOpen ${LANG_FRENCH} "Tablée est ouvert. Fermez-le, puis réessayez."

; A program that is running cannot be opened for writing.
!macro WaitUntilClosed PROGRAM
    ${DoWhile} ${FileExists} "${PROGRAM}"
        ClearErrors
        FileOpen $0 "${PROGRAM}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION $(StillOpen) /SD IDCANCEL IDRETRY +2
        Abort
    ${Loop}
!macroend

; Only what was installed: saved games and settings are elsewhere, and stay.
!macro RemoveProgram
    !insertmacro WaitUntilClosed "$INSTDIR\tableew.exe"
    !insertmacro WaitUntilClosed "$INSTDIR\tablee.exe"
    Delete "$INSTDIR\tableew.exe"
    Delete "$INSTDIR\tablee.exe"
    RMDir /r "$INSTDIR\_internal"
    RMDir /r "$INSTDIR\licences"
    Delete "$INSTDIR\LICENSE"
    Delete "$INSTDIR\NOTICES.md"
!macroend

Section
    !insertmacro RemoveProgram
    SetOutPath "$INSTDIR"
    File /r "${FOLDER}\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "${SHORTCUT}" "$INSTDIR\tableew.exe"

    WriteRegStr HKCU "${CLASSES}\.tablee" "" "${KIND}"
    WriteRegStr HKCU "${CLASSES}\${KIND}" "" $(SavedGame)
    WriteRegStr HKCU "${CLASSES}\${KIND}\DefaultIcon" "" "$INSTDIR\tableew.exe,0"
    WriteRegStr HKCU "${CLASSES}\${KIND}\shell\open\command" "" '"$INSTDIR\tableew.exe" "%1"'
    System::Call "shell32::SHChangeNotify(i ${FILE_TYPES_CHANGED}, i 0, p 0, p 0)"

    WriteRegStr HKCU "${ENTRY}" "DisplayName" "Tablée"
    WriteRegStr HKCU "${ENTRY}" "DisplayVersion" "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" "DisplayIcon" "$INSTDIR\tableew.exe"
    WriteRegStr HKCU "${ENTRY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${ENTRY}" "NoModify" 1
    WriteRegDWORD HKCU "${ENTRY}" "NoRepair" 1
SectionEnd

Section Uninstall
    !insertmacro RemoveProgram
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "${SHORTCUT}"
    DeleteRegKey HKCU "${CLASSES}\.tablee"
    DeleteRegKey HKCU "${CLASSES}\${KIND}"
    DeleteRegKey HKCU "${ENTRY}"
    System::Call "shell32::SHChangeNotify(i ${FILE_TYPES_CHANGED}, i 0, p 0, p 0)"
SectionEnd
