; Installs for one user, with no administrator. build-aux/windows defines the names in capitals.
Target amd64-unicode
!include MUI2.nsh
!include FileFunc.nsh

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Waygate"
!define TYPE "Software\Classes\Waygate.Project"
!define EDITOR "$INSTDIR\bin\waygate.exe"

Name "Waygate"
OutFile "${INSTALLER}"
InstallDir "$LOCALAPPDATA\Programs\Waygate"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
BrandingText "Waygate ${VERSION}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${EDITOR}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

LangString World ${LANG_ENGLISH} "Waygate world"
LangString World ${LANG_SIMPCHINESE} "Waygate 世界"
LangString Running ${LANG_ENGLISH} "Waygate is running. Save your work and close it first."
LangString Running ${LANG_SIMPCHINESE} "Waygate 正在运行。请先保存工作并关闭它。"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Waygate"
VIAddVersionKey /LANG=0 FileDescription "Waygate Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "Copyright (c) The Waygate authors. MIT License."

; A program that is running cannot be opened for writing, nor replaced or deleted.
!macro AwaitClosing
  ${DoWhile} ${FileExists} "${EDITOR}"
    ClearErrors
    FileOpen $0 "${EDITOR}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDCANCEL`
      Abort
    ${EndIf}
  ${Loop}
!macroend

Section
  !insertmacro AwaitClosing
  ; So that no file of an earlier version stays behind.
  ReadRegStr $0 HKCU "${ENTRY}" InstallLocation
  ${If} $0 == $INSTDIR
    ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
  ${EndIf}

  SetOutPath "$INSTDIR"
  File /r "${FOLDER}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  SetOutPath "$DOCUMENTS"
  CreateShortcut "$SMPROGRAMS\Waygate.lnk" "${EDITOR}"

  WriteRegStr HKCU "Software\Classes\.waygate" "" "Waygate.Project"
  WriteRegStr HKCU "${TYPE}" "" "$(World)"
  WriteRegStr HKCU "${TYPE}\DefaultIcon" "" "${EDITOR},0"
  WriteRegStr HKCU "${TYPE}\shell\open\command" "" '"${EDITOR}" "%1"'
  ${RefreshShellIcons}

  WriteRegStr HKCU "${ENTRY}" DisplayName "Waygate"
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "${EDITOR},0"
  WriteRegStr HKCU "${ENTRY}" Publisher "The Waygate authors"
  WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${ENTRY}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro AwaitClosing
  ; Just the files that were installed: the folder may hold the user's own.
  !include "${REMOVALS}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Waygate.lnk"

  ReadRegStr $0 HKCU "Software\Classes\.waygate" ""
  ${If} $0 == "Waygate.Project"
    DeleteRegKey HKCU "Software\Classes\.waygate"
  ${EndIf}
  DeleteRegKey HKCU "${TYPE}"
  DeleteRegKey HKCU "${ENTRY}"
  ${RefreshShellIcons}
SectionEnd
