; The Windows setup program. windows.py defines the names in capitals.
; It installs for one person and needs no administrator. It never touches $LOCALAPPDATA\Rummy,
; which holds their games.

Target ${TARGET}
Name "Rummy"
OutFile "${SETUP}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
InstallDir "$LOCALAPPDATA\Programs\Rummy"
BrandingText "Rummy ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "Rummy"
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileDescription "Rummy Setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "No licence is given."

!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Rummy"
!define CLASSES "Software\Classes"
!define FILE_TYPE "Rummy.Game"

!include MUI2.nsh
!include Integration.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PICTURE}"
!define MUI_WELCOMEFINISHPAGE_BITMAP_STRETCH AspectFitHeight
!define MUI_WELCOMEPAGE_TEXT "This puts Rummy on your computer and in your Start menu.$\n$\n\
    If you have played before, your games and settings are kept."
!define MUI_FINISHPAGE_TEXT "Rummy is now in your Start menu."
!define MUI_FINISHPAGE_RUN "$INSTDIR\Rummy.exe"
!define MUI_FINISHPAGE_RUN_TEXT "Play Rummy now"
; The finish page has only one other tick box, which is meant for a read-me file.
!define MUI_FINISHPAGE_SHOWREADME
!define MUI_FINISHPAGE_SHOWREADME_TEXT "Put Rummy on the desktop too"
!define MUI_FINISHPAGE_SHOWREADME_FUNCTION AddToDesktop
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes Rummy. Your games and settings are kept."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A running program can't be deleted, so its other files are not touched until it has gone.
!macro RemoveProgram
    retry:
    Delete "$INSTDIR\Rummy.exe"
    ${If} ${FileExists} "$INSTDIR\Rummy.exe"
        MessageBox MB_RETRYCANCEL|MB_ICONINFORMATION \
            "Rummy is open. Close it, then choose Retry." /SD IDCANCEL IDRETRY retry
        Abort "Rummy is open, so nothing was changed."
    ${EndIf}
    RMDir /r "$INSTDIR\_internal"
!macroend

Function AddToDesktop
    CreateShortcut "$DESKTOP\Rummy.lnk" "$INSTDIR\Rummy.exe"
FunctionEnd

Section
    !insertmacro RemoveProgram
    SetOutPath "$INSTDIR"
    File /r "${FOLDER}\Rummy\*"
    File "${FOLDER}\Rummy-licences.txt"
    WriteUninstaller "$INSTDIR\Uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Rummy.lnk" "$INSTDIR\Rummy.exe"

    WriteRegStr HKCU "${CLASSES}\.rummy" "" "${FILE_TYPE}"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}" "" "Rummy game"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" '"$INSTDIR\Rummy.exe",0'
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '"$INSTDIR\Rummy.exe" "%1"'
    ${NotifyShell_AssocChanged}

    WriteRegStr HKCU "${LISTING}" DisplayName "Rummy"
    WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\Rummy.exe"
    WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\Uninstall.exe"'
    WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
    WriteRegDWORD HKCU "${LISTING}" EstimatedSize ${KILOBYTES}
    WriteRegDWORD HKCU "${LISTING}" NoModify 1
    WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro RemoveProgram
    Delete "$INSTDIR\Rummy-licences.txt"
    Delete "$INSTDIR\Uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Rummy.lnk"
    Delete "$DESKTOP\Rummy.lnk"

    ReadRegStr $0 HKCU "${CLASSES}\.rummy" ""
    ${If} $0 == "${FILE_TYPE}"
        DeleteRegKey HKCU "${CLASSES}\.rummy"
    ${EndIf}
    DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
    ${NotifyShell_AssocChanged}
    DeleteRegKey HKCU "${LISTING}"
SectionEnd
