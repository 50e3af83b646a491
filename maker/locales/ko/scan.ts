import type { scan as english } from '../en/scan.js';
import type { Translation } from '../message.js';

/** Korean. Model-written. */
export const scan: Translation<typeof english> = {
  scanStart: '제출물 스캔',
  scanStop: '스캔 중지',
  scanHelp: '학생의 QR 코드를 차례로 카메라에 비추세요. 영상은 저장되거나 전송되지 않습니다.',
  scanAdded: '추가됨: {name}',
  scanRepeated: '이미 있음: {name}',
  scanElsewhere: '다른 과제에 저장됨: {name}',
  scanNotKept: '저장되지 않음: {name}. 코드를 치웠다가 다시 비추세요.',
  scanNotHandIn: '이 QR 코드는 제출물이 아닙니다.',
  scanNoCamera: '카메라를 찾을 수 없습니다. 카메라를 연결하거나 제출물을 붙여 넣으세요.',
  scanDenied: '카메라가 차단되어 있습니다. 브라우저 설정에서 이 사이트에 허용한 뒤 다시 시도하세요.',
  scanInsecure: '카메라는 https 주소에서만 작동합니다. 대신 제출물을 붙여 넣으세요.',
  scanCameraFailed: '카메라가 응답하지 않습니다. 카메라를 쓰는 다른 앱을 닫고 다시 시도하세요.',
  scanNotLoaded: '스캐너를 불러오지 못했습니다. 연결을 확인하고 페이지를 새로 고치세요.',
};
